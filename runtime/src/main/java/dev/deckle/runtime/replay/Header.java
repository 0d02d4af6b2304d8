package dev.deckle.runtime.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deckle.runtime.game.Start;
import dev.deckle.runtime.save.SavedGame;
import dev.deckle.shared.expression.Type;
import dev.deckle.shared.io.json.Encoder;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Pruning;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * The first line of a recording: all that the run began with.
 *
 * @param platform the system and the processor, as physics differs between them
 * @param files a checksum of each of the project's files that can affect play
 */
record Header(
    int recording,
    String title,
    String platform,
    SortedMap<String, Long> files,
    ObjectNode save,
    String language,
    long seed,
    @Nullable Pose from) {
  static final int FORMAT = 1;
  static final String PLATFORM =
      System.getProperty("os.name") + " " + System.getProperty("os.arch");

  static Header of(Project stored, Start start) {
    ObjectNode save = JsonNodeFactory.instance.objectNode();
    new SavedGame(start.progress(), start.level(), start.world()).write(save);
    return new Header(
        FORMAT,
        stored.settings().name(),
        PLATFORM,
        checksums(stored),
        save,
        start.languageTag(),
        start.seed(),
        start.from());
  }

  Start start() {
    SavedGame saved = SavedGame.read(save);
    return new Start(
        requireNonNullElse(saved.level(), Type.NOTHING),
        language,
        saved.progress(),
        seed,
        from,
        saved.world());
  }

  /** The files that were added, changed or removed since. */
  List<String> differences(Project stored) {
    SortedMap<String, Long> now = checksums(stored);
    return Stream.concat(files.keySet().stream(), now.keySet().stream())
        .distinct()
        .sorted()
        .filter(file -> !Objects.equals(files.get(file), now.get(file)))
        .toList();
  }

  private static SortedMap<String, Long> checksums(Project stored) {
    SortedMap<String, Long> sums = new TreeMap<>();
    // An export leaves out what is unused, and its recordings must fit the project.
    Pruning.of(stored)
        .parts()
        .forEach(
            (file, part) -> {
              if (!(part instanceof Playthrough)) {
                CRC32 sum = new CRC32();
                sum.update(Encoder.encode(part).toString().getBytes(UTF_8));
                sums.put(file, sum.getValue());
              }
            });
    return sums;
  }
}
