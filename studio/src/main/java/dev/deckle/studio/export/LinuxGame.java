package dev.deckle.studio.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;

/**
 * Makes the image's launching script into a program. File managers open a script in an editor, but
 * start a program. This one only has /bin/sh run the script, which it holds as text, so it needs no
 * library.
 */
final class LinuxGame implements Finishing {
  private static final int HEADER = 64;
  private static final int SEGMENT = 56;
  private static final int CODE_AT = HEADER + 2 * SEGMENT;
  private static final int LOADED_AT = 0x400000;

  /**
   * Puts three arguments before the program's own, and becomes the shell. Each {@code %s} is the
   * address of one.
   */
  private static final String CODE =
      "59" // pop rcx: the count of arguments
          + "488d54cc08" // lea rdx, [rsp + 8 * rcx + 8]: the environment
          + "68%s" // push the script
          + "68%s" // push "-c"
          + "68%s" // push "/bin/sh"
          + "488b3c24" // mov rdi, [rsp]
          + "4889e6" // mov rsi, rsp
          + "b83b0000000f05" // execve
          + "bf7f000000b83c0000000f05"; // exit with 127, if there is no shell

  private static final String SHELL = "/bin/sh\0";
  private static final String FLAG = "-c\0";

  @Override
  public String finish(Path game, Branding branding) throws IOException {
    Path program = game.resolve(branding.stem() + ".x86_64");
    Path script = game.resolve("launcher");
    Files.write(program, program(Files.readString(script)));
    program.toFile().setExecutable(true, false);
    Files.delete(script);
    Files.write(game.resolve("data/icon.png"), branding.iconPng(256));
    return String.valueOf(program.getFileName());
  }

  @Override
  public String advice() {
    return "If it does not start, allow it to run as a program in its properties, or unpack the zip with unzip.\n";
  }

  /** An ELF file for x86-64, of one segment. */
  static byte[] program(String script) {
    int shell = LOADED_AT + CODE_AT + code(0, 0, 0).length;
    int flag = shell + SHELL.length();
    byte[] code = code(flag + FLAG.length(), flag, shell);
    byte[] text = (SHELL + FLAG + script + "\0").getBytes(UTF_8);
    int size = CODE_AT + code.length + text.length;
    ByteBuffer file = ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
    // 64 bits, little-endian, an executable, for x86-64.
    file.put(
        HexFormat.of().parseHex("7f454c46020101000000000000000000" + "0200" + "3e00" + "01000000"));
    // Where it starts, where its segments are listed, and no sections or flags.
    file.putLong(LOADED_AT + CODE_AT).putLong(HEADER).putLong(0).putInt(0);
    file.putShort((short) HEADER).putShort((short) SEGMENT).putShort((short) 2).put(new byte[6]);
    // The whole file is loaded, to be read and run.
    file.putInt(1)
        .putInt(5)
        .putLong(0)
        .putLong(LOADED_AT)
        .putLong(LOADED_AT)
        .putLong(size)
        .putLong(size)
        .putLong(0x1000);
    // The stack is only read and written.
    file.putInt(0x6474e551).putInt(6).put(new byte[SEGMENT - 8]);
    return file.put(code).put(text).array();
  }

  private static byte[] code(int script, int flag, int shell) {
    return HexFormat.of().parseHex(CODE.formatted(address(script), address(flag), address(shell)));
  }

  private static String address(int at) {
    return HexFormat.of().toHexDigits(Integer.reverseBytes(at));
  }
}
