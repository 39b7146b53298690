/** Offline stand-in. Only `{ error: true }` is supported. */
export class LimitedBytesTransformStream
  extends TransformStream<Uint8Array, Uint8Array> {
  constructor(size: number, options: { error: true }) {
    if (options?.error !== true) {
      throw new TypeError("The stand-in supports only { error: true }");
    }
    let room = size;
    super({
      transform(bytes, output): void {
        room -= bytes.byteLength;
        if (room < 0) throw new RangeError(`More than ${size} bytes`);
        output.enqueue(bytes);
      },
    });
  }
}
