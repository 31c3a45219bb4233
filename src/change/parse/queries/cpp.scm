(comment) @comment

(function_definition declarator: (_) @declarator body: (_)? @body) @function
(declaration declarator: (_) @declarator) @variable
(declaration declarator: (init_declarator declarator: (_) @declarator value: (_) @value)) @variable
(field_declaration declarator: (_) @declarator default_value: (_)? @value) @variable
(class_specifier name: (_) @name body: (_) @body) @type
(struct_specifier name: (_) @name body: (_) @body) @type
(union_specifier name: (_) @name body: (_)) @type
(enum_specifier name: (_) @name body: (_)) @type
(type_definition declarator: (_) @declarator) @type
(alias_declaration name: (_) @name) @type
(enumerator name: (_) @name value: (_)? @value) @variable
(preproc_def name: (_) @name value: (_)? @value) @variable
(preproc_function_def name: (_) @name) @function
(parameter_declaration declarator: (_) @declarator) @parameter
(optional_parameter_declaration declarator: (_) @declarator default_value: (_) @value) @parameter

(function_definition
  declarator: (function_declarator declarator: (identifier) @_macro parameters: (parameter_list (_) @name .))
  body: (_) @body
  (#match? @_macro "TEST")) @test
((expression_statement
  (call_expression function: (identifier) @_macro arguments: (argument_list . (string_literal) @name))) @test
  . (compound_statement) @body
  (#match? @_macro "TEST_CASE|SCENARIO"))

(preproc_include path: (string_literal) @source) @import
