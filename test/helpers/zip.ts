import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader, ZipWriter } from "@zip.js/zip.js";

export async function zip(files) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  for (const [path, content] of Object.entries(files)) {
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    await writer.add(path, new Uint8ArrayReader(bytes), { level: path === "mimetype" ? 0 : undefined });
  }
  return writer.close();
}

export async function unzip(bytes) {
  const files = {};
  for (const entry of await new ZipReader(new Uint8ArrayReader(bytes), {
    useWebWorkers: false,
  }).getEntries()) {
    const data = await entry.getData(new Uint8ArrayWriter(), { checkSignature: true });
    files[entry.filename] = new TextDecoder().decode(data);
  }
  return files;
}
