// Just enough of the class file format (JVM specification, chapter 4) to redirect calls.

export const TAG = { utf8: 1, class: 7, method: 10, interfaceMethod: 11, nameAndType: 12, methodHandle: 15 };

/** The size of each kind of constant after its tag, where that is not 4. */
const CONSTANT_SIZES: Record<number, number> = { 5: 8, 6: 8, 7: 2, 8: 2, 15: 3, 16: 2, 19: 2, 20: 2 };

/** [first opcode, last opcode, length] of the instructions that have operands of a fixed size. */
const INSTRUCTION_LENGTHS = [
  [0x10, 0x10, 2],
  [0x11, 0x11, 3],
  [0x12, 0x12, 2],
  [0x13, 0x14, 3],
  [0x15, 0x19, 2],
  [0x36, 0x3a, 2],
  [0x84, 0x84, 3],
  [0x99, 0xa8, 3],
  [0xa9, 0xa9, 2],
  [0xb2, 0xb8, 3],
  [0xb9, 0xba, 5],
  [0xbb, 0xbb, 3],
  [0xbc, 0xbc, 2],
  [0xbd, 0xbd, 3],
  [0xc0, 0xc1, 3],
  [0xc5, 0xc5, 4],
  [0xc6, 0xc7, 3],
  [0xc8, 0xc9, 5],
] as const;
const [TABLE_SWITCH, LOOKUP_SWITCH, WIDE, INCREMENT] = [0xaa, 0xab, 0xc4, 0x84];

export function utf8Constant(text: string): Buffer {
  return Buffer.concat([constant(TAG.utf8, text.length), Buffer.from(text, "latin1")]);
}

export function constant(tag: number, ...indexes: number[]): Buffer {
  return Buffer.from([tag, ...indexes.flatMap((index) => [index >> 8, index & 0xff])]);
}

export class ClassFile {
  /** Each constant's bytes, tag first. Index 0, and the one after a long or a double, are empty. */
  readonly constants: Buffer[] = [Buffer.alloc(0)];
  private readonly header: Buffer;
  private readonly body: Buffer;

  constructor(bytes: Buffer) {
    let offset = 10;
    while (this.constants.length < bytes.readUInt16BE(8)) {
      const tag = bytes.readUInt8(offset);
      const size = tag === TAG.utf8 ? 2 + bytes.readUInt16BE(offset + 1) : (CONSTANT_SIZES[tag] ?? 4);
      this.constants.push(bytes.subarray(offset, offset + 1 + size));
      if (tag !== TAG.utf8 && size === 8) this.constants.push(Buffer.alloc(0));
      offset += 1 + size;
    }
    this.header = bytes.subarray(0, 10);
    this.body = bytes.subarray(offset);
  }

  add(bytes: Buffer): number {
    return this.constants.push(bytes) - 1;
  }

  /** A constant as text, byte for byte. A method reads "owner name descriptor". */
  text(index: number): string {
    const bytes = this.constants[index] as Buffer;
    if (bytes[0] === TAG.utf8) return bytes.toString("latin1", 3);
    const first = this.text(bytes.readUInt16BE(1));
    return bytes[0] === TAG.class ? first : `${first} ${this.text(bytes.readUInt16BE(3))}`;
  }

  get name(): string {
    return this.text(this.body.readUInt16BE(2));
  }

  get superclass(): string {
    return this.text(this.superclassIndex.readUInt16BE());
  }

  /** Writing to it edits the class. */
  get superclassIndex(): Buffer {
    return this.body.subarray(4, 6);
  }

  /** Each instruction of each method, as a view of the code from there on. Writing to it edits the class. */
  *instructions(): Generator<Buffer> {
    for (const code of this.methodBodies()) {
      for (let offset = 0; offset < code.length; offset += instructionLength(code, offset))
        yield code.subarray(offset);
    }
  }

  toBytes(): Buffer {
    this.header.writeUInt16BE(this.constants.length, 8);
    return Buffer.concat([this.header, ...this.constants, this.body]);
  }

  private *methodBodies(): Generator<Buffer> {
    const { body } = this;
    let offset = 8 + 2 * body.readUInt16BE(6);
    const nextCount = (): number => {
      offset += 2;
      return body.readUInt16BE(offset - 2);
    };
    for (const _section of ["fields", "methods"]) {
      for (let members = nextCount(); members > 0; members--) {
        offset += 6;
        for (let attributes = nextCount(); attributes > 0; attributes--) {
          const isCode = this.text(body.readUInt16BE(offset)) === "Code";
          if (isCode) yield body.subarray(offset + 14, offset + 14 + body.readUInt32BE(offset + 10));
          offset += 6 + body.readUInt32BE(offset + 2);
        }
      }
    }
  }
}

function instructionLength(code: Buffer, offset: number): number {
  const opcode = code.readUInt8(offset);
  const aligned = (offset + 4) & ~3;
  if (opcode === TABLE_SWITCH) {
    return aligned - offset + 16 + 4 * (code.readInt32BE(aligned + 8) - code.readInt32BE(aligned + 4));
  }
  if (opcode === LOOKUP_SWITCH) return aligned - offset + 8 + 8 * code.readInt32BE(aligned + 4);
  if (opcode === WIDE) return code[offset + 1] === INCREMENT ? 6 : 4;
  return INSTRUCTION_LENGTHS.find(([first, last]) => first <= opcode && opcode <= last)?.[2] ?? 1;
}
