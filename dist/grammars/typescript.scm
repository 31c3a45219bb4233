(comment) @comment

(function_declaration name: (_) @name body: (_) @body) @function
(generator_function_declaration name: (_) @name body: (_) @body) @function
(method_definition name: (_) @name body: (_) @body) @function
(function_signature name: (_) @name) @function
(method_signature name: (_) @name) @function
(abstract_method_signature name: (_) @name) @function

(class_declaration name: (_) @name body: (_) @body) @type
(abstract_class_declaration name: (_) @name body: (_) @body) @type
(interface_declaration name: (_) @name body: (_) @body) @type
(enum_declaration name: (_) @name) @type
(type_alias_declaration name: (_) @name) @type
(internal_module name: (_) @name) @type

(variable_declarator name: (identifier) @name value: (_)? @value) @variable
(variable_declarator name: (array_pattern (identifier) @name)) @variable
(public_field_definition name: (_) @name value: (_)? @value) @variable
(property_signature name: (_) @name) @variable
(enum_assignment name: (_) @name value: (_) @value) @variable
(enum_body name: (_) @name @variable)
(pair key: [(property_identifier) (string)] @name value: (_) @value) @key
(assignment_expression left: (member_expression property: (_) @name) right: (_) @value) @key
(required_parameter pattern: (identifier) @name value: (_)? @value) @parameter
(optional_parameter pattern: (identifier) @name) @parameter
(object_assignment_pattern left: (shorthand_property_identifier_pattern) @name right: (_) @value) @parameter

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

(import_statement source: (_) @source) @import
(import_statement (import_clause (named_imports (import_specifier name: (_) @imported)))) @import
(export_statement source: (_) @source) @import
(export_statement (export_clause (export_specifier name: (_) @imported)) source: (_)) @import
(call_expression function: (_) @_callee arguments: (arguments . (string) @source) (#match? @_callee "^(?:require|import)$")) @import
