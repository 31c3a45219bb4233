(comment) @comment

(method_declaration name: (_) @name body: (_)? @body) @function
(local_function_statement name: (_) @name body: (_)? @body) @function
(class_declaration name: (_) @name body: (_)? @body) @type
(struct_declaration name: (_) @name) @type
(interface_declaration name: (_) @name body: (_)? @body) @type
(enum_declaration name: (_) @name) @type
(record_declaration name: (_) @name) @type
(delegate_declaration name: (_) @name) @type
(property_declaration name: (_) @name value: (_)? @value) @variable
(event_declaration name: (_) @name) @variable
(variable_declarator name: (_) @name (_)? @value) @variable
(enum_member_declaration name: (_) @name value: (_)? @value) @variable
(parameter name: (_) @name) @parameter
