package dev.deckle.shared;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The layering rules that every module is held to, with no exemptions. */
public record Layers(String root, JavaClasses classes) {
  public static Layers of(String root) {
    // The rules need only the names of the libraries' classes, and reading those takes most of the
    // time.
    ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
    return new Layers(
        root,
        new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages(root));
  }

  /**
   * Each layer is some package names with spaces between, lowest first. Every package must be in
   * one.
   */
  public void checkOrder(String... layers) {
    List<String> above = new ArrayList<>();
    for (int i = layers.length - 1; i >= 0; i--) {
      String[] layer = packages(layers[i]);
      if (!above.isEmpty()) {
        noClasses()
            .that()
            .resideInAnyPackage(layer)
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage(above.toArray(String[]::new))
            .because("a layer may only use those below it")
            .check(classes);
      }
      above.addAll(List.of(layer));
    }
    noClasses()
        .should()
        .resideOutsideOfPackages(above.toArray(String[]::new))
        .because("every package has a place in the order")
        .check(classes);
    slices().matching(root + ".(**)").should().beFreeOfCycles().check(classes);
  }

  /** An empty list of names means the whole module. */
  public void forbid(String names, String reason, String... others) {
    noClasses()
        .that()
        .resideInAnyPackage(names.isEmpty() ? new String[] {root + ".."} : packages(names))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(others)
        .because(reason)
        .check(classes);
  }

  private String[] packages(String names) {
    return Arrays.stream(names.split(" "))
        .map(name -> root + "." + name + "..")
        .toArray(String[]::new);
  }
}
