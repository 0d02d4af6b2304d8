package dev.deckle.shared.validation;

import dev.deckle.shared.expression.Option;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.sound.Recordings;
import dev.deckle.shared.sound.Sound;
import dev.deckle.shared.sound.SoundEvent;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Checks sound events, and that each sound file can be played. */
public final class SoundChecks {
  private SoundChecks() {}

  /** This reads every file. */
  public static List<Problem> ofFiles(Project project, Recordings recordings) {
    List<Problem> problems = new ArrayList<>();
    for (Sound sound : project.all(Sound.class)) {
      try {
        recordings.recordingOf(sound);
      } catch (Refusal unreadable) {
        problems.addAll(AssetChecks.about(project, sound, unreadable));
      }
    }
    return problems;
  }

  static void run(Project project, Findings findings) {
    for (SoundEvent event : project.all(SoundEvent.class)) {
      if (event.files().isEmpty()) {
        findings.warning(event, "It is silent. Add a sound file to its variations.");
      }
      if (event.far() <= event.near()) {
        findings.warning(
            event, "It cuts out instead of fading. Make Silent from larger than Full within.");
      }
      project
          .find(event.switchOn(), Variable.class)
          .ifPresent(variable -> checkCases(event, variable, findings));
    }
  }

  private static void checkCases(SoundEvent event, Variable variable, Findings findings) {
    if (variable.holds() != Variable.Holds.CHOICE) {
      findings.error(
          event,
          Words.quoted(variable.name())
              + " does not hold a choice, so it cannot be switched on. Choose another variable.");
      return;
    }
    Set<Ref<Option>> unused =
        variable.options().stream().map(Ref::to).collect(Collectors.toCollection(HashSet::new));
    for (int i = 0; i < event.cases().size(); i++) {
      Ref<Option> option = event.cases().get(i).option();
      if (option != null && !unused.remove(option)) {
        findings.warning(
            event,
            "Case "
                + (i + 1)
                + " is never heard. Give it an option of "
                + Words.quoted(variable.name())
                + " that no earlier case has.");
      }
    }
  }
}
