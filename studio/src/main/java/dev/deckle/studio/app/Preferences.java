package dev.deckle.studio.app;

import dev.deckle.shared.io.Folders;
import dev.deckle.shared.project.Layout;
import dev.deckle.studio.edit.TypedNumber;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the studio remembers between runs. Losing it costs nothing but convenience. */
final class Preferences {
  private static final int MOST_RECENT = 8;
  private static final Logger LOG = Logger.getLogger(Preferences.class.getName());

  private final Path folder;
  private final Path file;
  private final Properties values = new Properties();
  private boolean changed;

  Preferences(Path folder) {
    this.folder = folder;
    file = folder.resolve("studio.properties");
    try (Reader text = Files.newBufferedReader(file)) {
      values.load(text);
    } catch (IOException | IllegalArgumentException unreadable) {
      LOG.log(java.util.logging.Level.FINE, "Starting with the defaults", unreadable);
    }
  }

  Path folder() {
    return folder;
  }

  String get(String key, String fallback) {
    return values.getProperty(key, fallback);
  }

  double number(String key, double fallback) {
    return TypedNumber.parse(get(key, "")).orElse(fallback);
  }

  void set(String key, Object value) {
    changed |= !value.toString().equals(values.setProperty(key, value.toString()));
  }

  /** The newest first, and only those that are still there. */
  List<Path> recent() {
    return get("recent", "")
        .lines()
        .map(Path::of)
        .filter(folder -> Files.exists(folder.resolve(Layout.SETTINGS)))
        .toList();
  }

  void addRecent(Path folder) {
    set(
        "recent",
        Stream.concat(Stream.of(folder), recent().stream())
            .distinct()
            .limit(MOST_RECENT)
            .map(Path::toString)
            .collect(Collectors.joining("\n")));
    store();
  }

  /** Writes only after a change, and so that being killed leaves the old file or the new. */
  void store() {
    if (!changed) {
      return;
    }
    changed = false;
    try {
      Files.createDirectories(folder);
      Path next = folder.resolve("studio.properties.new");
      try (Writer text = Files.newBufferedWriter(next)) {
        values.store(text, null);
      }
      Folders.rename(next, file);
    } catch (IOException unwritable) {
      LOG.log(java.util.logging.Level.FINE, "Preferences are not kept", unwritable);
    }
  }
}
