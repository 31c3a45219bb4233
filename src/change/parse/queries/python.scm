(comment) @comment
(expression_statement . (string) @comment .)

(function_definition name: (_) @name body: (_) @body) @function
(class_definition name: (_) @name body: (_) @body) @type
(assignment left: (identifier) @name right: (_)? @value) @variable
(assignment left: (attribute attribute: (_) @name) right: (_) @value) @key
(pair key: (string) @name value: (_) @value) @key
(parameters (identifier) @name @parameter)
(typed_parameter . (identifier) @name) @parameter
(default_parameter name: (_) @name value: (_) @value) @parameter
(typed_default_parameter name: (_) @name value: (_) @value) @parameter

(import_statement name: [(dotted_name) @source (aliased_import name: (_) @source)]) @import
(import_from_statement module_name: (_) @source) @import
(import_from_statement name: [(dotted_name) @imported (aliased_import name: (_) @imported)]) @import
(try_statement) @optional
