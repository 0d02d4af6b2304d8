package dev.deckle.shared.schema;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

@Doc("A file in the project's folder that is not JSON.")
public record FileRef(
    @Doc("From the project's folder, with forward slashes.") String path,
    @Doc("The SHA-256 of its content.") String hash) {
  public FileRef() {
    this("", "");
  }

  public static FileRef of(String path, byte[] content) {
    try {
      return new FileRef(
          path, HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(content)));
    } catch (NoSuchAlgorithmException impossible) {
      throw new IllegalStateException("Every JVM has SHA-256", impossible);
    }
  }
}
