package dev.deckle.shared.project;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.problem.Place;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Instance;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Address;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Part;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Says where a value is in a designer's words, such as: Object “Tree” › Body › Mass. */
public final class Places {
  private Places() {}

  public static Place of(Project project, Named named) {
    Found found = project.locate(named.id()).orElseThrow();
    return of(project, found.file(), found.address());
  }

  public static Place of(Project project, String file, Address address) {
    Part part = project.part(file);
    Named subject = part instanceof Named named ? named : null;
    List<String> words = new ArrayList<>();
    Address here = Address.ROOT;
    for (Address.Step step : address.steps()) {
      Object holder = requireNonNull(here.read(part));
      here = here.then(step);
      Object value = here.read(part);
      if (value instanceof Named named) {
        subject = named;
        words = new ArrayList<>();
      } else if (holder instanceof Target) {
        // It is shown as one blank.
        break;
      } else if (step instanceof Address.Member member) {
        words.add(Descriptor.of(holder.getClass()).field(member.name()).label());
      } else if (value instanceof Instance) {
        // To a designer the object is the instance, and has no such component.
        words.clear();
        break;
      } else if (value instanceof Component) {
        words.set(words.size() - 1, Words.label(value.getClass()));
      } else if (step instanceof Address.Item item) {
        words.add(
            (item.index() + 1)
                + (value != null && value.getClass().isAnnotationPresent(Says.class)
                    ? ". " + Words.label(value.getClass())
                    : ""));
      }
    }
    if (subject != null) {
      words.add(
          0,
          Words.label(subject.getClass())
              + " "
              + Words.quoted(subject.name())
              + instancesAround(project, subject.id()).stream()
                  .map(instance -> " of " + Words.quoted(instance.name()))
                  .reduce("", (outer, inner) -> inner + outer));
    }
    return new Place(file, String.join(" › ", words), subject == null ? null : subject.id().text());
  }

  /** The instances that something is a part of, the outermost first. */
  public static List<SceneObject> instancesAround(Project project, Id part) {
    String path = part.text();
    return IntStream.range(0, path.length())
        .filter(i -> path.charAt(i) == '.')
        .mapToObj(dot -> project.find(new Id(path.substring(0, dot)), SceneObject.class))
        .flatMap(Optional::stream)
        .toList();
  }
}
