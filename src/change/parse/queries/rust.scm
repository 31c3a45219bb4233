[(line_comment) (block_comment)] @comment

(function_item name: (_) @name body: (_) @body) @function
(function_signature_item name: (_) @name) @function
(macro_definition name: (_) @name) @function
(struct_item name: (_) @name) @type
(enum_item name: (_) @name) @type
(union_item name: (_) @name) @type
(trait_item name: (_) @name body: (_) @body) @type
(type_item name: (_) @name) @type
(mod_item name: (_) @name body: (_) @body) @type
(const_item name: (_) @name value: (_)? @value) @variable
(static_item name: (_) @name value: (_)? @value) @variable
(let_declaration pattern: (identifier) @name value: (_)? @value) @variable
(field_declaration name: (_) @name) @variable
(enum_variant name: (_) @name value: (_)? @value) @variable
(parameter pattern: (identifier) @name) @parameter

(mod_item name: (_) @source !body) @import
(use_declaration argument: (_) @source) @import
