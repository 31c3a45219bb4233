(comment) @comment

(function_declaration name: (_) @name body: (_)? @body) @function
(method_declaration name: (_) @name body: (_)? @body) @function
(method_elem name: (_) @name) @function
(type_spec name: (_) @name) @type
(type_alias name: (_) @name) @type
(const_spec name: (identifier) @name value: (_)? @value) @variable
(var_spec name: (identifier) @name value: (_)? @value) @variable
(short_var_declaration left: (expression_list (identifier) @name) right: (_) @value) @variable
(field_declaration name: (_) @name) @variable
(parameter_declaration name: (_) @name) @parameter

(import_spec path: (_) @source) @import
