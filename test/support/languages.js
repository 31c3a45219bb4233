/** For each parsed language: a constant of 30, a function, a comment that names another, and a stub. */
export const SAMPLES = {
  'src/a.ts':
    'export const MAX_TRIES = 30;\nexport class Net {\n  sendAgain(): void { send(); }\n}\n// sendNever\nexport const sendLater = () => { throw new Error("Not implemented"); };\n',
  'src/a.jsx':
    'const MAX_TRIES = 30;\nconst net = {\n  sendAgain() { return <b/>; } };\n\n/* sendNever */\nfunction sendLater() { /* TODO */ }\n',
  'a.py':
    'MAX_TRIES = 30\nclass Net:\n  def send_again(self): send()\n\n"""send_never"""\ndef send_later():\n  raise NotImplementedError\n',
  'a.go':
    'package a; const MaxTries = 30\ntype Net struct{}\nfunc (n *Net) SendAgain() { send() }\n\n// SendNever\nfunc SendLater() { panic("not implemented") }\n',
  'a.rs':
    'const MAX_TRIES: u8 = 30u8;\nimpl Net {\n  fn send_again(&self) { send() }\n}\n// send_never\nfn send_later() { todo!() }\n',
  'A.java':
    'class A { static final long MAX_TRIES = 30L;\n\n  void sendAgain() { send(); }\n\n// sendNever\nvoid sendLater() { throw new UnsupportedOperationException("not implemented"); } }\n',
  'A.cs':
    'class A { const int MaxTries = 30;\n\n  void SendAgain() { Send(); }\n\n// SendNever\nvoid SendLater() => throw new NotImplementedException(); }\n',
  'a.c':
    '#define MAX_TRIES 30\n\nchar *send_again(void) { return send(); }\n\n/* send_never */\nvoid send_later(void) { /* TODO */ }\n',
  'a.cpp':
    'constexpr int MAX_TRIES = 30;\n\nvoid Net::sendAgain() { send(); }\n\n// sendNever\nvoid sendLater() { throw std::logic_error("not implemented"); }\n',
  'a.rb':
    'MAX_TRIES = 30\nclass Net\n  def send_again = deliver\nend\n# send_never\ndef send_later\n  raise NotImplementedError\nend\n',
  'A.kt':
    'const val MAX_TRIES = 30\nclass Net {\n  fun sendAgain() { send() }\n}\n// sendNever\nfun sendLater() {\n  TODO("later")\n}\n',
};

/** Each sets `maxTries` to 30 on its second line. */
export const DATA_SAMPLES = {
  'a.json': '{ "net": {\n  "maxTries": 30 } }\n',
  'a.yml': 'net:\n  maxTries: 30\n',
  'a.toml': '[net]\nlimits = { maxTries = 30 }\n',
};
