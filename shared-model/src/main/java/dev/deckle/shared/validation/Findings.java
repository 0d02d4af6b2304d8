package dev.deckle.shared.validation;

import dev.deckle.shared.problem.Fix;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.project.Places;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Address;
import dev.deckle.shared.schema.Named;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Collects problems, and puts their places into words. */
final class Findings {
  private final Project project;
  private final Set<Problem> problems = new LinkedHashSet<>();

  Findings(Project project) {
    this.project = project;
  }

  void add(Problem problem) {
    problems.add(problem);
  }

  void error(String file, Address address, String message, Fix fix) {
    add(Problem.error(Places.of(project, file, address), message).with(fix));
  }

  void error(String file, Address address, String message) {
    add(Problem.error(Places.of(project, file, address), message));
  }

  void error(Named subject, String message) {
    add(Problem.error(Places.of(project, subject), message));
  }

  void error(Named subject, String message, Fix fix) {
    add(Problem.error(Places.of(project, subject), message).with(fix));
  }

  void warning(Named subject, String message) {
    add(Problem.warning(Places.of(project, subject), message));
  }

  void warning(Named subject, String message, Fix fix) {
    add(Problem.warning(Places.of(project, subject), message).with(fix));
  }

  List<Problem> problems() {
    return List.copyOf(problems);
  }
}
