package dev.deckle.shared.project;

import dev.deckle.shared.schema.Address;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Walk;
import dev.deckle.shared.strings.Language;
import java.util.ArrayList;
import java.util.List;

/** One reference to something, and where it is made. */
public record Usage(String file, Address address) {
  /** Every reference to an id. A string's own translations do not count as uses of it. */
  public static List<Usage> of(Id target, Project project) {
    List<Usage> usages = new ArrayList<>();
    project
        .parts()
        .forEach(
            (file, part) -> {
              if (!(part instanceof Language)) {
                Walk.through(
                    part,
                    visit -> {
                      if (visit.value() instanceof Ref<?> reference
                          && reference.id().equals(target)) {
                        usages.add(new Usage(file, visit.address()));
                      }
                    });
              }
            });
    return usages;
  }
}
