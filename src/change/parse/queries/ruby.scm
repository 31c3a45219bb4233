(comment) @comment

(method name: (_) @name body: (_)? @body) @function
(singleton_method name: (_) @name body: (_)? @body) @function
(class name: [(constant) @name (scope_resolution name: (_) @name)] body: (_)? @body) @type
(module name: [(constant) @name (scope_resolution name: (_) @name)] body: (_)? @body) @type
(assignment left: [(constant) (identifier) (instance_variable)] @name right: (_) @value) @variable
(pair key: [(hash_key_symbol) (simple_symbol) (string)] @name value: (_) @value) @key
(call
  method: (identifier) @_macro
  arguments: (argument_list (simple_symbol) @name @variable)
  (#match? @_macro "^(?:attr_\\w+|scope|task|let|define_method)$"))
(method_parameters (identifier) @name @parameter)
(optional_parameter name: (_) @name value: (_) @value) @parameter
(keyword_parameter name: (_) @name value: (_)? @value) @parameter

(call
  method: (identifier) @_callee
  arguments: (argument_list . (string) @name)
  block: (_) @body
  (#match? @_callee "^[xf]?(?:it|test|specify|scenario)$")) @test
(call
  method: (identifier) @_callee
  arguments: (argument_list . (_) @name)
  block: (_) @body
  (#match? @_callee "^[xf]?(?:describe|context|feature)$")) @suite

(call method: (identifier) @_callee arguments: (argument_list . (string) @source) (#match? @_callee "^require(?:_relative)?$")) @import
