package dev.deckle.modeller;

import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.FileRef;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.sound.Sound;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Scanner;

/**
 * Adds or updates every sound file of a recipe in a project, by name. Arguments: RECIPE PROJECT.
 */
public final class Foley {
  private Foley() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    ProjectFolder folder = new ProjectFolder(Path.of(arguments[1]));
    Project project = folder.saved();
    for (Tape tape : read(Files.readAllLines(Path.of(arguments[0])))) {
      Sound sound =
          project.all(Sound.class).stream()
              .filter(old -> old.name().equals(tape.name))
              .findFirst()
              .orElseGet(() -> new Sound(Id.random(), tape.name, null, new FileRef()));
      project =
          tape.loops
              ? folder.models().add(project, sound, "ogg", ogg(tape.wav()))
              : folder.models().add(project, sound, "wav", tape.wav());
    }
    folder.save(project);
  }

  private static List<Tape> read(List<String> lines) {
    List<Tape> tapes = new ArrayList<>();
    for (String line : lines) {
      if (line.isBlank() || line.startsWith("#")) {
        continue;
      }
      Scanner words = new Scanner(line).useLocale(Locale.ROOT);
      String word = words.next();
      if (word.equals("sound") || word.equals("loop")) {
        tapes.add(new Tape(words.nextDouble(), words.nextLine().strip(), word.equals("loop")));
      } else if (word.equals("echo")) {
        tapes.get(tapes.size() - 1).echo(words.nextDouble(), words.nextDouble());
      } else {
        play(Instrument.valueOf(word.toUpperCase(Locale.ROOT)), words, tapes.get(tapes.size() - 1));
      }
    }
    return tapes;
  }

  private static void play(Instrument instrument, Scanner words, Tape tape) {
    double level = words.nextDouble();
    double start = words.nextDouble();
    double step = words.nextDouble();
    double length = words.nextDouble();
    for (int i = 0; words.hasNext(); i++) {
      List<String> ends = List.of(words.next().split(">", -1));
      if (!ends.get(0).equals(".")) {
        tape.add(
            start + i * step,
            level,
            instrument.note(
                length, hertz(ends.get(0)), hertz(ends.get(ends.size() - 1)), tape.random));
      }
    }
  }

  /** Of a number, or of a note such as A4. */
  private static double hertz(String pitch) {
    int semitone = "C.D.EF.G.A.B".indexOf(pitch.charAt(0));
    return semitone < 0
        ? Double.parseDouble(pitch)
        : 440 * StrictMath.pow(2, Integer.parseInt(pitch.substring(1)) - 4 + (semitone - 9) / 12.0);
  }

  private static byte[] ogg(byte[] wav) throws IOException, InterruptedException {
    Path file = Files.write(Files.createTempFile("foley", ".wav"), wav);
    try {
      Process encoder =
          new ProcessBuilder(
                  "oggenc", "--quiet", "--serial=1", "--quality=3", "--output=-", file.toString())
              .redirectError(ProcessBuilder.Redirect.INHERIT)
              .start();
      byte[] encoded = encoder.getInputStream().readAllBytes();
      if (encoder.waitFor() != 0) {
        throw new IOException("oggenc failed");
      }
      return encoded;
    } finally {
      Files.delete(file);
    }
  }
}
