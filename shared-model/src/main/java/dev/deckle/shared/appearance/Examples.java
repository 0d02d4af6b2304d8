package dev.deckle.shared.appearance;

import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.shown.LiveValues;
import dev.deckle.shared.strings.Placeholder;
import dev.deckle.shared.strings.StringKey;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Values for a game that has just begun, in which a plural string counts a chosen number. */
final class Examples {
  private Examples() {}

  static TrialValues values(
      Project project,
      StringKey key,
      String languageTag,
      double count,
      Map<Id, Object> held,
      boolean showsAll) {
    Map<Id, Object> variables = new HashMap<>(held);
    if (key.plural()) {
      List<String> names =
          key.countedBy().isEmpty()
              ? Placeholder.in(project.source().translation(Ref.to(key))).stream()
                  .map(Placeholder::name)
                  .toList()
              : List.of(key.countedBy());
      project.settings().variables().stream()
          .filter(
              variable ->
                  variable.holds() == Variable.Holds.NUMBER && names.contains(variable.name()))
          .forEach(variable -> variables.put(variable.id(), count));
    }
    return new TrialValues(project, languageTag, variables, new LiveValues(), showsAll);
  }
}
