package dev.deckle.shared.validation;

import dev.deckle.shared.expression.Builtin;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Thing;
import dev.deckle.shared.schema.Walk;
import dev.deckle.shared.schema.Words;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A step belongs to no object and has no event, so its conditions must name what they are about.
 */
record PlaythroughChecks(Project project, Findings findings) {
  private static final Pattern PARTY =
      Pattern.compile(
          "(?i)(?<![{\\w])(" + Builtin.SELF.word() + "|" + Builtin.OTHER.word() + ")\\b");

  void run() {
    project
        .parts()
        .forEach(
            (file, part) -> {
              if (part instanceof Playthrough playthrough) {
                Walk.through(
                    playthrough,
                    visit ->
                        fault(playthrough, visit)
                            .ifPresent(message -> findings.error(file, visit.address(), message)));
              }
            });
  }

  private Optional<String> fault(Playthrough playthrough, Walk.Visit visit) {
    if (visit.value() instanceof Target target
        && Set.of(Target.Kind.SELF, Target.Kind.OTHER, Target.Kind.ANYTHING)
            .contains(target.kind())) {
      return Optional.of(
          "In a playthrough, "
              + Words.quoted(Words.label(target.kind()))
              + " means no object. Choose an object, a tag or the player.");
    }
    if (!(visit.value() instanceof Expression expression)) {
      return Optional.empty();
    }
    if (PARTY.matcher(expression.text()).find()
        || RuleChecks.readsOwnVariable(expression, project)) {
      return Optional.of(
          "A playthrough has no self and no other. Name the object, as in Gate.health.");
    }
    return project
        .find(playthrough.levelAt(visit.address()), Level.class)
        .flatMap(
            level ->
                expression.ids().stream()
                    .flatMap(id -> project.find(id, Thing.class).stream())
                    .filter(object -> level.object(object.id()).isEmpty())
                    .findFirst()
                    .map(
                        object ->
                            Words.quoted(object.name())
                                + " is not in the level "
                                + Words.quoted(level.name())
                                + ". Name an object that is, or expect its level first."));
  }
}
