package dev.deckle.shared.project;

import dev.deckle.shared.schema.Address;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.FieldType;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Walk;
import dev.deckle.shared.strings.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** One reference to something, and where it is made. */
public record Usage(String file, Address address) {
  /**
   * Every reference to any of some ids. A string's translations and a column's cells do not count
   * as uses of it.
   */
  public static List<Usage> of(Set<Id> targets, Project project) {
    List<Usage> usages = new ArrayList<>();
    project
        .parts()
        .forEach(
            (file, part) -> {
              if (!(part instanceof Language)) {
                Walk.through(
                    part,
                    visit -> {
                      if ((visit.value() instanceof Ref<?> reference
                              && targets.contains(reference.id())
                              && !(visit.field().type() instanceof FieldType.Table))
                          || (visit.value() instanceof Expression expression
                              && expression.ids().stream().anyMatch(targets::contains))) {
                        usages.add(new Usage(file, visit.address()));
                      }
                    });
              }
            });
    return usages;
  }
}
