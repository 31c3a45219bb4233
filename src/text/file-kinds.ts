const extensions = (list: string): RegExp => new RegExp(`\\.(?:${list.trim().split(/\s+/).join('|')})$`, 'i');

const BINARY = extensions(`
  png jpe?g gif webp avif ico icns bmp tiff? psd pdf mp[34] mov webm avi mkv wav ogg flac woff2? [ot]tf eot
  zip gz tgz bz2 xz zst 7z rar tar jar aar war whl nupkg apk dmg iso bin dat exe dll so dylib a o class pyc wasm
  parquet arrow avro orc sqlite3? db np[yz] pkl pt pth ckpt onnx safetensors gguf h5 docx? xlsx? pptx?`);

/** Known by its name, since a file's size and content cannot be had without downloading it. */
export const isBinaryPath = (path: string): boolean => BINARY.test(path);
