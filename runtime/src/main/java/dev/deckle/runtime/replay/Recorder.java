package dev.deckle.runtime.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.game.Start;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes a run as it goes. Each entry is handed to the system at once, so a crash or a kill loses
 * none.
 */
public final class Recorder implements AutoCloseable {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final Path file;
  private final Game game;
  private final OutputStream out;
  private @Nullable InputFrame last;

  /** The game must not have been stepped yet. */
  public Recorder(Path file, Project stored, Start start, Game game) {
    this.file = file;
    this.game = game;
    try {
      out = new GZIPOutputStream(Files.newOutputStream(file), true);
    } catch (IOException failure) {
      throw refusal(file, failure);
    }
    write(Header.of(stored, start));
  }

  public void beforeTick(InputFrame input) {
    write(new Entry(Entry.Kind.TICK, game.digest(), input.equals(last) ? null : input, null));
    last = input;
  }

  public void beforeRestart() {
    write(new Entry(Entry.Kind.RESTART, game.digest(), null, null));
  }

  public void languageChosen(String tag) {
    write(new Entry(Entry.Kind.LANGUAGE, game.digest(), null, tag));
  }

  @Override
  public void close() {
    try (out) {
      write(new Entry(Entry.Kind.END, game.digest(), null, null));
    } catch (IOException failure) {
      throw refusal(file, failure);
    }
  }

  private void write(Record line) {
    try {
      out.write((JSON.writeValueAsString(line) + "\n").getBytes(UTF_8));
      out.flush();
    } catch (IOException failure) {
      throw refusal(file, failure);
    }
  }

  private static Refusal refusal(Path file, IOException failure) {
    return new Refusal(
        Place.of(file),
        "The recording could not be written: " + Refusal.cause(failure) + ". Choose another file.");
  }
}
