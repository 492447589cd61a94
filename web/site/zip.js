// Writes a zip. The browser does the compressing, as gzip holds the same stream and checksum.

/** Each field is its size in bytes and its value, little-endian. */
function packed(...fields) {
  return new Uint8Array(
    fields.flatMap(([size, value]) => Array.from({ length: size }, (_, at) => value >>> 8 * at)),
  );
}

/** For names in ASCII, and under 4 GB in all. */
export class Zip {
  body = [];
  directory = [];
  bytes = 0;

  async add(name, blob) {
    const [deflate, firstDay, unix, plainFile] = [8, 0x21, 0x314, 0o100644 << 16];
    const gzip = await new Response(blob.stream().pipeThrough(new CompressionStream("gzip")))
      .blob();
    const [stream, checksum] = [gzip.slice(10, -8), gzip.slice(-8, -4)];
    const about = [
      packed([2, 20], [2, 0], [2, deflate], [2, 0], [2, firstDay]),
      checksum,
      packed([4, stream.size], [4, blob.size], [2, name.length], [2, 0]),
    ];
    const place = packed([2, 0], [2, 0], [2, 0], [4, plainFile], [4, this.bytes]);
    this.directory.push(new Blob(["PK\x01\x02", packed([2, unix]), ...about, place, name]));
    this.body.push(new Blob(["PK\x03\x04", ...about, name, stream]));
    this.bytes += this.body.at(-1).size;
  }

  blob() {
    const [directory, count] = [new Blob(this.directory), this.directory.length];
    const end = packed([4, 0], [2, count], [2, count], [4, directory.size], [4, this.bytes], [
      2,
      0,
    ]);
    return new Blob([...this.body, directory, "PK\x05\x06", end], { type: "application/zip" });
  }
}
