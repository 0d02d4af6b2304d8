package dev.deckle.studio.inspector;

import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.model.SurfaceMaterial;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.ui.Chooser;
import dev.deckle.studio.ui.Controls;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/**
 * A row for each of a model's surfaces, in which to choose its material. Shown while one model is
 * selected.
 */
final class SurfaceMaterials extends VBox {
  private static final double LABEL_WIDTH = 98;

  private final Document document;
  private final Map<String, Chooser<Optional<Ref<Material>>>> choosers = new LinkedHashMap<>();

  private Map<String, SortedMap<String, Picture>> carried = Map.of();

  SurfaceMaterials(Document document) {
    this.document = document;
    Controls.styled(this, "form", "part");
    document.watch(this::update);
  }

  private Optional<Model> model() {
    return document.selection().size() == 1
        ? document.selected(Model.class).stream().findFirst()
        : Optional.empty();
  }

  private void update() {
    Controls.show(this, model().isPresent());
    model().ifPresent(this::show);
  }

  private void show(Model model) {
    // A surface that the model has lost keeps its row for as long as it has a material.
    List<String> surfaces =
        Stream.concat(
                document.meshOf(model).stream().flatMap(mesh -> mesh.surfaceNames().stream()),
                model.materials().stream().map(SurfaceMaterial::surface))
            .distinct()
            .sorted(String.CASE_INSENSITIVE_ORDER)
            .toList();
    Map<String, SortedMap<String, Picture>> carriedNow =
        document.meshOf(model).stream()
            .flatMap(mesh -> mesh.sections().stream())
            .map(Section::surface)
            .filter(surface -> !surface.extraTextures().isEmpty())
            .collect(
                Collectors.toMap(Surface::name, Surface::extraTextures, (first, second) -> first));
    if (!surfaces.equals(List.copyOf(choosers.keySet())) || !carriedNow.equals(carried)) {
      carried = carriedNow;
      choosers.clear();
      getChildren()
          .setAll(
              Controls.tip(
                  Controls.heading("Materials"),
                  "What each of the model's surfaces wears, wherever the model is used."));
      surfaces.forEach(this::addRow);
    }
    Project project = document.project();
    List<Optional<Ref<Material>>> offered =
        Stream.concat(
                Stream.of(Optional.<Ref<Material>>empty()),
                project.all(Material.class).stream()
                    .sorted(Comparator.comparing(Material::name, String.CASE_INSENSITIVE_ORDER))
                    .map(material -> Optional.of(Ref.to(material))))
            .toList();
    choosers.forEach(
        (surface, chooser) -> {
          Optional<Ref<Material>> current = model.materialOf(surface);
          chooser.show(
              offered.contains(current) ? offered : Lists.plus(offered, current),
              chosen ->
                  chosen
                      .map(
                          material ->
                              project
                                  .find(material, Material.class)
                                  .map(Material::name)
                                  .orElse("(missing)"))
                      .orElse("As modelled"),
              current);
        });
  }

  private void addRow(String surface) {
    String name = surface.isBlank() ? "Unnamed" : surface;
    String tip = "The material of the surface " + Words.quoted(name) + ".";
    Label label = Controls.tip(Controls.styled(new Label(name), "field-label"), tip);
    label.setMinWidth(LABEL_WIDTH);
    label.setPrefWidth(LABEL_WIDTH);
    Chooser<Optional<Ref<Material>>> chooser =
        new Chooser<>(
            chosen ->
                model()
                    .ifPresent(
                        model ->
                            document.edit(
                                "Change material",
                                project ->
                                    project.with(
                                        model.withMaterial(surface, chosen.orElse(null))))));
    chooser.setId("surface-" + choosers.size());
    chooser.setPrefWidth(80);
    chooser.setMaxWidth(Double.MAX_VALUE);
    choosers.put(surface, chooser);
    getChildren().add(Controls.row(label, Controls.growing(Controls.tip(chooser, tip))));
    Optional.ofNullable(carried.get(surface))
        .map(CarriedTextures::new)
        .ifPresent(getChildren()::add);
  }
}
