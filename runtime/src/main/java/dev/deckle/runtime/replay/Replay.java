package dev.deckle.runtime.replay;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.game.Start;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.schema.Words;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** Reads a recording back into a game, and checks at every entry that the game is as it was. */
public final class Replay implements AutoCloseable {
  private static final int LONGEST_LINE = 16_000_000;
  private static final int MOST_NAMED_FILES = 5;
  private static final ObjectMapper JSON =
      new ObjectMapper().enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES);

  private final Path file;
  private final InputStream in;
  private final Header header;
  private final List<String> differences;
  private @Nullable InputFrame last;
  private long ticks;
  private long divergedAt = -1;
  private Ending ending = Ending.NOT_YET;

  private enum Ending {
    NOT_YET,
    WHOLE,
    CUT_OFF,
    DAMAGED
  }

  /**
   * @throws Refusal where the file is not a recording that this project can replay
   */
  public Replay(Path file, Project stored) {
    this.file = file;
    try {
      in = new BufferedInputStream(new GZIPInputStream(Files.newInputStream(file)));
      header = header(JSON.readTree(line()));
    } catch (ZipException | EOFException | JacksonException other) {
      throw notARecording();
    } catch (IOException failure) {
      throw new Refusal(
          Place.of(file), "The recording could not be read: " + Refusal.cause(failure) + ".");
    }
    if (stored.find(header.start().level(), Level.class).isEmpty()) {
      throw new Refusal(
          Place.of(file),
          "It starts in a level that this project does not have. It was recorded in "
              + Words.quoted(header.title())
              + ".");
    }
    differences = header.differences(stored);
  }

  public Start start() {
    return header.start();
  }

  /** Why the run may go another way, as far as that is known before it starts. */
  public List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    if (!differences.isEmpty()) {
      warnings.add(
          "The project differs from the one that was recorded, in "
              + differences.stream().limit(MOST_NAMED_FILES).collect(Collectors.joining(", "))
              + (differences.size() > MOST_NAMED_FILES
                  ? " and " + (differences.size() - MOST_NAMED_FILES) + " more."
                  : "."));
    }
    if (!Header.PLATFORM.equals(header.platform())) {
      warnings.add(
          "It was recorded on "
              + header.platform()
              + ", where physics may differ from "
              + Header.PLATFORM
              + ".");
    }
    return warnings;
  }

  /** Does what the player did between ticks, and gives the next tick's input; empty at the end. */
  public Optional<InputFrame> next(Game game) {
    while (ending == Ending.NOT_YET) {
      Entry entry = entry();
      if (entry == null) {
        break;
      }
      if (divergedAt < 0 && entry.state() != game.digest()) {
        divergedAt = ticks;
      }
      switch (entry.kind()) {
        case TICK -> {
          ticks++;
          return Optional.ofNullable(last);
        }
        case RESTART -> game.restart();
        case LANGUAGE -> game.setLanguage(requireNonNull(entry.language()));
        case END -> ending = Ending.WHOLE;
      }
    }
    return Optional.empty();
  }

  /** Whether all that has been replayed so far went as it was recorded. */
  public boolean isFaithful() {
    return divergedAt < 0 && ending != Ending.DAMAGED;
  }

  /** How it has gone, in words. */
  public String account() {
    String course =
        divergedAt < 0
            ? "Replayed " + moment(ticks) + " exactly."
            : "The replay diverged from the recording after " + moment(divergedAt) + ".";
    return course
        + switch (ending) {
          case WHOLE -> "";
          case NOT_YET -> " It was stopped before the end of the recording.";
          case CUT_OFF ->
              " The recording breaks off at its end, as it does when the game crashes or is killed.";
          case DAMAGED -> " The rest of the recording is damaged.";
        };
  }

  @Override
  public void close() {
    try {
      in.close();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private static String moment(long tick) {
    return Words.count(tick, "tick") + " (" + Numbers.brief(tick * Simulation.TICK, 2) + " s)";
  }

  private Header header(JsonNode json) throws IOException {
    int format = json.path("recording").intValue();
    if (format > Header.FORMAT) {
      throw new Refusal(
          Place.of(file), "It was recorded by a newer version. Replay it with that one.");
    }
    if (format < 1 || !Stream.of("title", "files", "save", "language").allMatch(json::hasNonNull)) {
      throw notARecording();
    }
    return JSON.treeToValue(json, Header.class);
  }

  private Refusal notARecording() {
    return new Refusal(
        Place.of(file), "It is not a recording, or its start is damaged. Make one with --record.");
  }

  private @Nullable Entry entry() {
    try {
      JsonNode json = JSON.readTree(line());
      if (json.has("input")) {
        last =
            JSON.readerFor(InputFrame.class)
                .with(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
                .readValue(json.get("input"));
      }
      Entry entry = json.hasNonNull("kind") ? JSON.treeToValue(json, Entry.class) : null;
      if (entry != null
          && (entry.kind() != Entry.Kind.TICK || last != null)
          && (entry.kind() != Entry.Kind.LANGUAGE || entry.language() != null)) {
        return entry;
      }
      ending = Ending.DAMAGED;
    } catch (EOFException cut) {
      ending = Ending.CUT_OFF;
    } catch (IOException damaged) {
      ending = Ending.DAMAGED;
    }
    return null;
  }

  /** A reader would look ahead, and lose the last whole lines of a stream that breaks off. */
  private byte[] line() throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    for (int next = in.read(); next != '\n'; next = in.read()) {
      if (next < 0) {
        throw new EOFException();
      }
      if (line.size() > LONGEST_LINE) {
        throw new ZipException("A line is too long");
      }
      line.write(next);
    }
    return line.toByteArray();
  }
}
