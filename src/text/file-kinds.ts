const extensions = (list: string): RegExp => new RegExp(`\\.(?:${list.trim().split(/\s+/).join('|')})$`, 'i');

const BINARY = extensions(`
  png jpe?g gif webp avif ico icns bmp tiff? psd pdf mp[34] mov webm avi mkv wav ogg flac woff2? [ot]tf eot
  zip gz tgz bz2 xz zst 7z rar tar jar aar war whl nupkg apk dmg iso bin dat exe dll so dylib a o class pyc wasm
  parquet arrow avro orc sqlite3? db np[yz] pkl pt pth ckpt onnx safetensors gguf h5 docx? xlsx? pptx?`);

/** Whether a file is binary, going by its name, since its content would have to be downloaded. */
export const isBinaryPath = (path: string): boolean => BINARY.test(path);

const SOURCE = extensions(`
  [cm]?[jt]sx? pyi? rb rake go rs java kts? swift cs fs vb [ch] [ch]pp cc cxx mm cu php sh bash ps1 sql vue svelte
  dart exs? erl lua scala zig clj hs ml jl pl groovy sol slang hlsl glsl`);
const DOCUMENT = extensions('mdx? markdown rst adoc txt tex');
const OTHER = extensions(`
  json[lc5]? ya?ml toml ini cfg xml html? s?css less lock csv tsv proto tf ipynb gradle graphql prisma svg snap
  [cf]sproj sln props targets cmake mk bzl nix gemspec rbs erb plist properties patch
  png jpe?g gif webp ico pdf woff2? ttf zip jar wasm`);
const BARE_NAME =
  /(?:^|\/)(?:(?:Docker|Container|Make|Gem|Rake|Proc|Just|Jenkins|Vagrant|Pip|Pod|Brew|Fast|Caddy)file(?:\.\w+)?|LICEN[CS]E|CODEOWNERS|NOTICE|go\.(?:mod|sum)|\.(?:\w+(?:ignore|rc)|git(?:attributes|modules|keep)|editorconfig|env\.(?:example|sample|template)|tool-versions|\w+-version))$/;

/** Whether it ends as the name of a file does. In a path with a folder, any short extension will do. */
export const hasFileName = (path: string): boolean =>
  BARE_NAME.test(path) ||
  (/[^./]\.[a-z\d]+$/.test(path) && [SOURCE, DOCUMENT, OTHER].some((kind) => kind.test(path))) ||
  (/\/[\w-]+\.[a-z]{1,5}$/.test(path) && !/^[\w-]+\.(?:com|org|io|dev|net|in)\//.test(path));

export const isSourcePath = (path: string): boolean => SOURCE.test(path);

/** Whether a file is a document, or is in a folder of docs or examples. */
export const isDocumentPath = (path: string): boolean =>
  (DOCUMENT.test(path) && !/(?:CMakeLists|requirements[\w-]*)\.txt$/.test(path)) ||
  /(?:^|\/)(?:docs?|documentation|website|examples?|samples?|\.changeset)\/|(?:^|\/)(?:README|LICEN[CS]E|NOTICE|CHANGELOG)[^/]*$/i.test(
    path,
  );

export const isTestPath = (path: string): boolean =>
  /(?:^|[/._-])(?:(?:unit|e2e|smoke|integration)?tests?|specs?|e2e|testing|tester|testdata|fixtures?|snapshots?|conftest|cypress|playwright|golden|stories|acceptance|baselines?|mocks?|t)(?:[/._-]|$)|\.(?:snap|feature|bats|slt)$/i.test(
    path,
  ) ||
  /(?:^|\/)(?!(?:la|con|at|pro|grea|fas|shor|de)test)[\w-]*(?:tests?|regress(?:ion)?|evals)\//i.test(path) ||
  /[a-z\d](?:Tests?|Specs?|IT|Suite)(?:[/.A-Z]|$)|[A-Z]Tests?\.\w+$|(?:^|\/)Test[A-Z]/.test(path);

/** Whether a file only sets up the build, the tests or the benchmarks. */
export const isToolingPath = (path: string): boolean =>
  /\.(?:config|conf|setup|gradle|bench)\.\w+$|(?:^|\/)(?:\.[\w-]+|bench\w*|scripts)\/|(?:^|\/)(?:conf|setup)\.py$/.test(
    path,
  );

export const isLockPath = (path: string): boolean => /(?:[.-]lock(?:\.\w+)?|\.lockb|go\.sum|\.resolved)$/.test(path);

export const isDependencyPath = (path: string): boolean =>
  isLockPath(path) ||
  /(?:^|\/)(?:package\.json|go\.mod|Cargo\.toml|pyproject\.toml|Gemfile|pnpm-workspace\.yaml|requirements[\w-]*\.txt)$/.test(
    path,
  );
