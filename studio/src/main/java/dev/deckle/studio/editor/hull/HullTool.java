package dev.deckle.studio.editor.hull;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.geometry.hull.Convex;
import dev.deckle.shared.geometry.hull.Hull;
import dev.deckle.shared.geometry.hull.HullSet;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.HullEdits;
import dev.deckle.studio.exchange.HullGenerator;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.NumberBox;
import dev.deckle.studio.ui.Theme;
import dev.deckle.studio.ui.Workbench;
import dev.deckle.studio.ui.canvas.Drag;
import dev.deckle.studio.viewport.SceneTool;
import dev.deckle.studio.viewport.Selecting;
import dev.deckle.studio.viewport.StandIn;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;

/** Shows the selected object's hulls in its place, and generates them. */
public final class HullTool implements SceneTool {
  private static final double GOLDEN_ANGLE = 137.5;

  /** What the designer asks of the generator. */
  public record Budget(
      @Doc("More hulls follow the model more closely, and cost more in play.")
          @Range(min = 1, max = 256)
          int mostHulls) {
    public Budget() {
      this(30);
    }
  }

  private final Workbench workbench;
  private final Document document;
  private final Selecting selecting;
  private final Label summary = Controls.note("");
  private final NumberBox most;
  private final Button generate =
      Controls.button(
          "Generate",
          MaterialDesignA.AUTO_FIX,
          "Make the model's hull set with V-HACD.",
          this::generate);
  private final Button remove =
      Controls.iconButton(MaterialDesignD.DELETE_OUTLINE, "Remove the hull set", this::remove);
  private final VBox panel;
  private Budget budget = new Budget();
  private boolean generating;

  /** The hulls that were last drawn, and their mesh. */
  private Map.Entry<List<Hull>, Mesh> drawn = Map.entry(List.of(), new Mesh(List.of()));

  public HullTool(Workbench workbench) {
    this.workbench = workbench;
    document = workbench.document();
    selecting = new Selecting(document);
    Field field = Descriptor.of(Budget.class).field("mostHulls");
    most = new NumberBox(field, this::setBudget, workbench.jobs()::say);
    most.setId("most-hulls");
    panel =
        Controls.styled(
            new VBox(
                Controls.heading("Hull set"),
                summary,
                Controls.row(Controls.tip(new Label(field.label()), field.doc()), most),
                Controls.row(Controls.styled(generate, Styles.ACCENT), remove)),
            "form");
    document.watch(this::describe);
  }

  @Override
  public String name() {
    return "Hulls";
  }

  @Override
  public Ikon icon() {
    return MaterialDesignH.HEXAGON_MULTIPLE_OUTLINE;
  }

  @Override
  public KeyCode shortcut() {
    return KeyCode.H;
  }

  @Override
  public String hint() {
    return "Click a model to see what it collides by.";
  }

  @Override
  public Optional<Node> panel() {
    return Optional.of(panel);
  }

  @Override
  public Drag press(MouseEvent event, Lens lens) {
    selecting.click(event, lens);
    return Drag.NONE;
  }

  @Override
  public Optional<StandIn> standIn(SceneObject object) {
    if (!document.selection().contains(object.id())
        || selecting.active().filter(object::equals).isEmpty()) {
      return Optional.empty();
    }
    return hullSet()
        .map(HullSet::hulls)
        .map(
            hulls -> {
              if (!hulls.equals(drawn.getKey())) {
                drawn = Map.entry(hulls, meshOf(hulls));
              }
              return new StandIn(
                  drawn
                      .getValue()
                      .transformed(Affine.scaling(object.placement().scale()))
                      .sections(),
                  List.of());
            });
  }

  private static Mesh meshOf(List<Hull> hulls) {
    return new Mesh(
        IntStream.range(0, hulls.size())
            .filter(i -> !hulls.get(i).points().isEmpty())
            .mapToObj(
                i ->
                    Convex.wrapping(hulls.get(i).points())
                        .toSection(
                            Surface.plain(
                                "hull",
                                Theme.colour(
                                    Color.hsb(i * GOLDEN_ANGLE, 0.62, 1 - 0.12 * (i % 3))))))
            .toList());
  }

  private Optional<Model> model() {
    return selecting.active().flatMap(workbench.project()::modelOf);
  }

  private @Nullable Ref<HullSet> chosenSet() {
    return selecting
        .active()
        .flatMap(object -> object.component(Body.class))
        .map(Body::hullSet)
        .orElse(null);
  }

  private Optional<HullSet> hullSet() {
    return model().flatMap(model -> model.hullSet(chosenSet()));
  }

  private void setBudget(double hulls) {
    budget = new Budget((int) Math.round(hulls));
    describe();
  }

  private void generate() {
    Model model = model().orElseThrow();
    Ref<HullSet> set = chosenSet();
    int mostHulls = budget.mostHulls();
    generating = true;
    describe();
    workbench
        .jobs()
        .start(
            "Generating hulls for " + Words.quoted(model.name()),
            "No hulls were made",
            () ->
                HullGenerator.generate(
                    workbench.installation(), document.folder().models(), model, mostHulls),
            hulls -> {
              document.edit(
                  "Generate hulls",
                  project ->
                      project
                          .find(model.id(), Model.class)
                          .map(now -> project.with(HullEdits.fill(now, set, hulls)))
                          .orElse(project));
              workbench
                  .jobs()
                  .say(
                      "Made "
                          + Words.count(hulls.size(), "hull")
                          + " for "
                          + Words.quoted(model.name())
                          + ".");
            })
        .always(
            () -> {
              generating = false;
              describe();
            });
  }

  private void remove() {
    hullSet().ifPresent(set -> workbench.delete(List.of(set)));
  }

  private void describe() {
    most.show(budget.mostHulls());
    generate.setDisable(generating || model().isEmpty());
    remove.setDisable(hullSet().isEmpty());
    summary.setText(
        model()
            .map(
                model ->
                    Words.quoted(model.name())
                        + hullSet()
                            .map(
                                set ->
                                    " collides by "
                                        + Words.count(set.hulls().size(), "hull")
                                        + ", each shown in its own colour.")
                            .orElse(
                                " has no hull set, so it collides as if wrapped in film: holes and hollows are solid."))
            .orElse("Click a model to select it."));
  }
}
