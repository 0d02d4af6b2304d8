package dev.deckle.studio.export;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** Packs a game's folder, as the one folder of a zip that unpacks ready to run. */
final class GameZip {
  /** Tells an earlier export's zip, which may be replaced, from any other file. */
  private static final String MARK = "Made with Deckle";

  private static final int PROGRAM = 0755;
  private static final int PLAIN = 0644;

  private GameZip() {}

  /** {@code done} is told the share of the bytes that have been packed. */
  static void write(Path game, String top, Path zip, DoubleConsumer done)
      throws IOException, InterruptedException {
    double total = Contents.bytes(game);
    long packed = 0;
    byte[] buffer = new byte[1 << 20];
    try (ZipArchiveOutputStream out = new ZipArchiveOutputStream(zip)) {
      out.setComment(MARK);
      for (String name : Contents.of(game)) {
        Path file = game.resolve(name);
        out.putArchiveEntry(entry(file, top + "/" + name));
        try (InputStream in = Files.newInputStream(file)) {
          for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
            out.write(buffer, 0, read);
            packed += read;
            done.accept(packed / total);
            Exporter.heedCancel();
          }
        }
        out.closeArchiveEntry();
      }
    }
  }

  static boolean isOne(Path file) {
    try (java.util.zip.ZipFile zip = new java.util.zip.ZipFile(file.toFile())) {
      return MARK.equals(zip.getComment());
    } catch (IOException | IllegalArgumentException somethingElse) {
      return false;
    }
  }

  private static ZipArchiveEntry entry(Path file, String name) throws IOException {
    ZipArchiveEntry entry = new ZipArchiveEntry(name);
    entry.setSize(Files.size(file));
    entry.setLastModifiedTime(Files.getLastModifiedTime(file));
    entry.setUnixMode(UnixStat.FILE_FLAG | (isProgram(file) ? PROGRAM : PLAIN));
    return entry;
  }

  /**
   * By its first bytes, since the files of Windows have no execute bit: a script, an ELF or a
   * Mach-O.
   */
  private static boolean isProgram(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      String start = HexFormat.of().formatHex(in.readNBytes(4));
      return Stream.of("23212f", "7f454c46", "cffaedfe", "cafebabe").anyMatch(start::startsWith);
    }
  }
}
