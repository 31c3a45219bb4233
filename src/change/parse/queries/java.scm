[(line_comment) (block_comment)] @comment

(method_declaration name: (_) @name body: (_)? @body) @function
(class_declaration name: (_) @name body: (_) @body) @type
(interface_declaration name: (_) @name body: (_) @body) @type
(enum_declaration name: (_) @name) @type
(record_declaration name: (_) @name) @type
(annotation_type_declaration name: (_) @name) @type
(variable_declarator name: (_) @name value: (_)? @value) @variable
(enum_constant name: (_) @name) @variable
(formal_parameter name: (_) @name) @parameter

(import_declaration (scoped_identifier) @source .) @import
