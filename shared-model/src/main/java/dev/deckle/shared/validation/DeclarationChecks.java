package dev.deckle.shared.validation;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.problem.Fix;
import dev.deckle.shared.project.Found;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Instance;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.schema.Address;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.FieldType;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Part;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import dev.deckle.shared.schema.Walk;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.strings.StringKeys;
import dev.deckle.shared.vision.ColourSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The checks that follow from declarations alone: ids, ranges and references. */
record DeclarationChecks(Project project, Findings findings) {
  void run(Recall recall) {
    if (project.repeatsAnId()) {
      checkIds();
    }
    checkAssetNames();
    project
        .parts()
        .forEach(
            (file, part) -> {
              if (part instanceof StringKeys) {
                recall
                    .of(
                        Recall.Check.KEY_FIELDS,
                        List.of(file, part),
                        project,
                        own -> new DeclarationChecks(project, own).checkFields(file, part))
                    .forEach(findings::add);
              } else if (!(part instanceof Language)) {
                // Translations have no ranges, and may outlive their keys. There can be a million
                // of them.
                checkFields(file, part);
              }
            });
  }

  private void checkIds() {
    Map<Id, Found> seen = new HashMap<>();
    for (Found found : project.everythingNamed()) {
      Found first = seen.putIfAbsent(found.value().id(), found);
      if (first != null) {
        findings.error(
            found.file(),
            found.address(),
            "It has the same id as "
                + Words.quoted(first.value().name())
                + " in "
                + first.file()
                + ". Remove one of them from its file, or change its id there.");
      }
    }
  }

  private void checkFields(String file, Part part) {
    Walk.through(
        part,
        visit -> {
          Optional<String> fault =
              visit.type() instanceof FieldType.Reference reference
                  ? referenceFault(visit, reference, part)
                  : valueFault(visit);
          if (visit.value() instanceof Number || visit.value() instanceof Vec3) {
            fault.ifPresent(
                message -> findings.error(file, visit.address(), message, Fix.BRING_INTO_RANGE));
          } else if (fault.isPresent() && visit.address().parent().read(part) instanceof Instance) {
            findings.error(
                file,
                visit.address(),
                "Its prefab is not in the project: it was deleted, or its file is missing or damaged. Bring it back, choose another in the inspector, or delete the instance.",
                Fix.DELETE_INSTANCE);
          } else {
            fault.ifPresent(message -> findings.error(file, visit.address(), message));
          }
        });
  }

  /** Assets are chosen from lists by name. */
  private void checkAssetNames() {
    Map<List<?>, Id> first = new HashMap<>();
    for (Asset asset : project.all(Asset.class)) {
      List<?> name = List.of(asset.getClass(), asset.name().strip().toLowerCase(Locale.ROOT));
      if (asset.name().isBlank()) {
        findings.warning(asset, "It has no name. Give it one.");
      } else if (!first.computeIfAbsent(name, free -> asset.id()).equals(asset.id())) {
        findings.warning(
            asset, "Another " + Words.noun(asset.getClass()) + " has the same name. Rename one.");
      }
    }
  }

  private static Optional<String> valueFault(Walk.Visit visit) {
    Field field = visit.field();
    Object value = visit.value();
    if (value instanceof Number number && !field.allows(number.doubleValue())) {
      return Optional.of(
          Numbers.brief(number.doubleValue(), 6)
              + " is out of range. Use "
              + field.rangeInWords()
              + ".");
    }
    if (value instanceof Vec3 vector
        && !(field.allows(vector.x()) && field.allows(vector.y()) && field.allows(vector.z()))) {
      return Optional.of(
          vector + " is out of range. Use " + field.rangeInWords() + " on each axis.");
    }
    if (field.oneOfEach() && value instanceof List<?> items) {
      Set<Class<?>> kinds = new HashSet<>();
      return items.stream()
          .filter(item -> !kinds.add(item.getClass()))
          .findFirst()
          .map(item -> Words.label(item.getClass()) + " is there twice. Remove one.");
    }
    return Optional.empty();
  }

  private Optional<String> referenceFault(Walk.Visit visit, FieldType.Reference type, Part holder) {
    if (holder instanceof ColourSet) {
      // A mark only advises, so a lost one must not stop play.
      return Optional.empty();
    }
    String noun = Words.noun(type.target());
    if (!(visit.value() instanceof Ref<?> reference)) {
      return visit.field().ifEmpty() == null
          ? Optional.of("No " + noun + " is chosen. Choose one.")
          : Optional.empty();
    }

    if (visit.field().type() instanceof FieldType.Table) {
      // A translation of a deleted string harms nothing, and is wanted if the string comes back.
      return Optional.empty();
    }
    Optional<? extends Named> target = project.find(reference.id(), type.target());
    if (target.isEmpty()) {
      return Optional.of(
          "The "
              + noun
              + " that it refers to is not in the project: it was deleted, or its file is missing or damaged. Choose another, or bring it back.");
    }
    return levelOf(holder, visit.address())
        .filter(
            level ->
                target.get() instanceof Thing && !fileOf(level.id()).equals(fileOf(reference.id())))
        .map(
            level ->
                Words.quoted(target.get().name())
                    + " is not in the "
                    + Words.noun(level.getClass())
                    + " "
                    + Words.quoted(level.name())
                    + ". Choose an object that is.");
  }

  private String fileOf(Id id) {
    return project.locate(id).orElseThrow().file();
  }

  private Optional<? extends Arrangement> levelOf(Part part, Address address) {
    if (part instanceof Playthrough playthrough) {
      return project.find(playthrough.levelAt(address), Level.class);
    }
    return part instanceof Arrangement arrangement ? Optional.of(arrangement) : Optional.empty();
  }
}
