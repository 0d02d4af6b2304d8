package dev.deckle.shared.protocol;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Protocol records to and from JSON files. */
public final class Messages {
  private static final ObjectMapper MAPPER = new ObjectMapper();

  private Messages() {}

  public static void write(Path file, Record message) throws IOException {
    Files.write(file, MAPPER.writeValueAsBytes(message));
  }

  public static <T extends Record> T read(Path file, Class<T> kind) throws IOException {
    return MAPPER.readValue(Files.readAllBytes(file), kind);
  }
}
