(comment) @comment

; `@fields` takes the name, body and value from the node's fields. A pattern without children compiles far sooner.
[(function_declaration) (generator_function_declaration) (method_definition)] @function @fields
[(function_signature) (method_signature) (abstract_method_signature)] @function @fields
[(class_declaration) (abstract_class_declaration) (interface_declaration)] @type @fields
(enum_declaration name: (_) @name) @type
(type_alias_declaration name: (_) @name) @type
(internal_module name: (_) @name) @type

(variable_declarator name: (identifier) @name value: (_)? @value) @variable
(variable_declarator name: (array_pattern (identifier) @name)) @variable
[(public_field_definition) (property_signature) (enum_assignment)] @variable @fields
(enum_body name: (_) @name @variable)
(pair key: [(property_identifier) (string)] @name value: (_) @value) @key
(required_parameter pattern: (identifier) @name value: (_)? @value) @parameter
(optional_parameter pattern: (identifier) @name) @parameter
(object_assignment_pattern left: (shorthand_property_identifier_pattern) @name right: (_) @value) @parameter

(import_statement source: (_) @source) @import
(import_statement (import_clause (named_imports (import_specifier name: (_) @imported)))) @import
(export_statement source: (_) @source) @import
(export_statement (export_clause (export_specifier name: (_) @imported)) source: (_)) @import

; Only in files that match: \.\s*[^\s=.]+\s*(?:=[^=]|/[*/])
(assignment_expression left: (member_expression property: (_) @name) right: (_) @value) @key

; Only in files that match: \b(?:require|import)\s*[(<?/]
(call_expression function: (_) @_callee arguments: (arguments . (string) @source) (#match? @_callee "^(?:require|import)$")) @import

; Only in files that match: \b(?:[xf]?it|x?test|specify|Deno|[xf]?describe|x?context|suite)\s*[^\w\s]
(call_expression
  function: (_) @_callee
  arguments: (arguments . [(string) (template_string)] @name [(arrow_function body: (_) @body) (function_expression body: (_) @body)])
  (#match? @_callee "^(?:[xf]?it|x?test|specify|Deno\\.test)\\b")
  (#not-match? @_callee "^test\\.(?:describe|step)")) @test
(call_expression
  function: (_) @_callee
  arguments: (arguments . (_) @name [(arrow_function body: (_) @body) (function_expression body: (_) @body)])
  (#match? @_callee "^(?:[xf]?describe|x?context|suite|test\\.describe)\\b")) @suite
(call_expression
  function: (_) @_callee
  arguments: (arguments . (string) @name .)
  (#match? @_callee "^(?:it|test)\\.(?:todo|skip)$")) @test
