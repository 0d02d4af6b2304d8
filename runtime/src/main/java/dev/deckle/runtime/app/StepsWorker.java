package dev.deckle.runtime.app;

import dev.deckle.runtime.autopilot.Track;
import dev.deckle.runtime.autopilot.Transcriber;
import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.replay.Replay;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.io.json.Encoder;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.protocol.Messages;
import dev.deckle.shared.protocol.RecordedSteps;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Turns a recording that began with a fresh start into a playthrough. Arguments: PROJECT RESULT
 * RECORDING.
 */
public final class StepsWorker {
  private StepsWorker() {}

  public static void main(String[] arguments) {
    Exit.after(
        "player",
        () -> {
          ProjectFolder folder = new ProjectFolder(Path.of(arguments[0]));
          Project project = folder.saved();
          try (Replay replay = new Replay(Path.of(arguments[2]), project)) {
            Game game = new Game(project, folder.models(), replay.start());
            Track track = new Track(game);
            for (Optional<InputFrame> input = replay.next(game);
                input.isPresent();
                input = replay.next(game)) {
              track.step(input.get());
            }
            Transcriber.Tried best =
                new Transcriber(project, folder.models(), replay.start().level()).transcribe(track);
            Messages.write(
                Path.of(arguments[1]),
                new RecordedSteps(Encoder.encode(best.playthrough()).toString(), best.result()));
          }
          return 0;
        });
  }
}
