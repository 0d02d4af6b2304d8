package dev.deckle.shared.validation;

import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.model.Meshes;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.model.SurfaceMaterial;
import dev.deckle.shared.problem.Fix;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Layout;
import dev.deckle.shared.project.Places;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.FileAsset;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.Texts;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Checks models, materials and strings. */
record AssetChecks(Project project, Meshes meshes, Findings findings) {
  void run(Recall recall) {
    project.all(Model.class).forEach(this::check);
    project.all(Material.class).forEach(material -> MaterialChecks.check(material, findings));

    checkStrings(recall);
  }

  private void check(Model model) {
    if (model.reviewDue()) {
      findings.add(
          Problem.warning(
                  Places.of(project, model),
                  "Its shape has changed. Check that its anchors and hulls still fit.")
              .with(Fix.MARK_REVIEWED));
    }
    try {
      Mesh mesh = meshes.of(model);
      checkSurfaces(model, mesh);
      model.hullSets().forEach(new ProbeChecks(mesh, findings)::check);
    } catch (Refusal unreadable) {
      about(project, model, unreadable).forEach(findings::add);
    }
  }

  /** Why an asset's content cannot be read, in a way that leads to the asset. */
  static List<Problem> about(Project project, FileAsset asset, Refusal unreadable) {
    return unreadable.problems().stream()
        .map(
            problem ->
                Problem.error(
                    new Place(
                        problem.place().file(),
                        Places.of(project, asset).within(),
                        asset.id().text()),
                    problem.message()))
        .toList();
  }

  private void checkSurfaces(Model model, Mesh mesh) {
    for (SurfaceMaterial chosen : model.materials()) {
      if (!mesh.surfaceNames().contains(chosen.surface())) {
        findings.warning(
            model,
            "It has a material for the surface "
                + Words.quoted(chosen.surface())
                + ", which its file no longer has. Set that surface to As modelled, and choose the material for another.");
      }
    }
  }

  private void checkStrings(Recall recall) {
    project
        .parts()
        .forEach(
            (file, part) -> {
              if (part instanceof Language language && !file.equals(Layout.fileOf(language))) {
                findings.add(
                    Problem.error(
                        Place.of(file),
                        "It holds the language "
                            + Words.quoted(language.tag())
                            + ", so it must be named "
                            + Layout.fileOf(language)
                            + ". Rename the file, or correct its tag."));
              }
            });
    if (!project.parts().containsKey(Layout.STRING_KEYS)
        && project.languages().stream().anyMatch(language -> !language.texts().isEmpty())) {
      findings.add(
          Problem.error(
              Place.of(Layout.STRING_KEYS),
              "The list of strings is missing or damaged, so their texts cannot be found. Bring the file back."));
    }
    project.settings().translations().stream()
        .map(Language::new)
        .filter(language -> !project.parts().containsKey(Layout.fileOf(language)))
        .forEach(
            language ->
                findings.add(
                    new Problem(
                        Problem.Severity.ERROR,
                        new Place(Layout.fileOf(language), "", project.settings().id().text()),
                        "The "
                            + language.englishName()
                            + " texts are missing or damaged. Bring the file back, or go on without that language.",
                        Fix.FORGET_LOST_LANGUAGES)));
    String sourceTag = project.settings().sourceLanguage();
    Texts source = project.texts(sourceTag);
    if (source.chain().isEmpty() && !project.stringKeys().isEmpty()) {
      findings.add(
          Problem.error(
              Place.of(Layout.fileOf(new Language(sourceTag))),
              "The source language's texts are missing or damaged. Bring the file back."));
      return;
    }
    recall
        .of(
            Recall.Check.KEY_NAMES_AND_SOURCES,
            List.of(project.stringKeys(), source.chain()),
            project,
            own -> checkKeys(project.stringKeys(), source, own))
        .forEach(findings::add);
  }

  private static void checkKeys(List<StringKey> keys, Texts source, Findings findings) {
    Set<String> names = new HashSet<>();
    for (StringKey key : keys) {
      if (!names.add(key.name())) {
        findings.warning(key, "Another string has the same key. Rename one.");
      }
      if (source.get(Ref.to(key)).isEmpty()) {
        findings.warning(
            key,
            "It has no text in the source language, "
                + source.language().englishName()
                + ". Type one in the Strings view.");
      }
    }
  }
}
