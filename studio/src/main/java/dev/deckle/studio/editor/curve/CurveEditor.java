package dev.deckle.studio.editor.curve;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.curve.CurveRole;
import dev.deckle.shared.movement.JumpArc;
import dev.deckle.shared.movement.JumpMode;
import dev.deckle.shared.project.CurveUse;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.terrain.Terrain;
import dev.deckle.shared.validation.CurveFixes;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.ui.Chooser;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Workbench;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/**
 * The graph of a curve, beside its partner where it moves the player, with what the two come to.
 */
public final class CurveEditor extends VBox {
  private final Document document;
  private final BooleanProperty onShow = new SimpleBooleanProperty();
  private final Chooser<Id> curves;
  private final ToggleButton snap =
      Controls.styled(
          new ToggleButton("", new FontIcon(MaterialDesignM.MAGNET)), Styles.BUTTON_ICON);
  private final List<CurvePane> panes;
  private final CurveGraphs graphs;
  private final JumpSettings settings;
  private final Label remark = Controls.styled(new Label(), Styles.TEXT_MUTED);
  private final ArcPlot arcs;
  private final JumpFigures figures = new JumpFigures();
  private final BrokenMarks marks;
  private final VBox side;
  private final MenuItem crouching =
      Controls.item("Crouch and stand curves for the player", null, this::addCrouching);

  /** The player whose pair of curves is shown, where several share one. */
  private Optional<Id> player = Optional.empty();

  /** {@code reveal} shows an object in the Scene view. */
  public CurveEditor(Workbench workbench, Consumer<Id> reveal) {
    document = workbench.document();
    graphs = new CurveGraphs(workbench, new CurveAssets(document), 2, snap::isSelected);
    panes = graphs.panes();
    curves = Controls.tip(new Chooser<>(document::select), "The curve to edit.");
    curves.setId("curve-choice");
    curves.setPrefWidth(120);
    snap.setFocusTraversable(false);
    snap.setAccessibleText("Snap to the grid");
    Controls.tip(snap, "Snap to the grid. Holding Ctrl does the opposite for one drag.");
    settings = new JumpSettings(workbench);
    arcs = Controls.growing(new ArcPlot(document));
    arcs.setPrefHeight(0);
    marks = new BrokenMarks(workbench, reveal);
    side = Controls.styled(new VBox(arcs, figures, marks), "jump-side");
    side.prefWidthProperty().bind(widthProperty().multiply(0.3));
    HBox row = Controls.growing(new HBox(panes.get(0), panes.get(1), side));
    row.setMinHeight(0);
    row.setPrefHeight(0);
    MenuButton add =
        Controls.styled(
            Controls.menu(
                "",
                MaterialDesignP.PLUS,
                "Make a curve.",
                List.of(
                    Controls.item("New curve", null, () -> workbench.create(Curve.class)),
                    crouching)),
            Styles.FLAT,
            Styles.BUTTON_ICON,
            Tweaks.NO_ARROW);
    add.setAccessibleText("Make a curve");
    getChildren()
        .addAll(
            Controls.bar(
                curves,
                add,
                Controls.iconButton(
                    MaterialDesignF.FIT_TO_SCREEN_OUTLINE,
                    "Frame the curves (F)",
                    () -> panes.forEach(pane -> pane.board().frame())),
                snap,
                Controls.spring(),
                remark,
                settings),
            row,
            graphs.keyBar());
    onShow.addListener((property, was, now) -> update());
    document.watch(this::update);
  }

  /** Nothing is worked out while it is hidden. */
  public BooleanProperty onShow() {
    return onShow;
  }

  private void update() {
    if (!onShow.get()) {
      return;
    }
    Project project = document.project();
    Optional<Curve> shown = document.shown(Curve.class);
    curves.show(
        project.all(Curve.class).stream().map(Curve::id).toList(),
        id -> project.find(id, Curve.class).orElseThrow().name(),
        shown.map(Curve::id).orElse(null));
    Optional<CurveUse> use = shown.flatMap(this::useOf);
    player = use.map(found -> found.object().id());
    boolean masks =
        project.all(Terrain.class).stream()
            .anyMatch(
                terrain ->
                    shown.map(Ref::to).filter(curve -> curve.equals(terrain.mask())).isPresent());
    List<CurveRole> roles =
        use.map(CurveUse::role).orElse(masks ? CurveRole.MASK : CurveRole.OTHER).pair();
    for (int i = 0; i < panes.size(); i++) {
      CurvePane pane = panes.get(i);
      CurveRole role = roles.get(Math.min(i, roles.size() - 1));
      Optional<Curve> curve =
          i >= roles.size()
              ? Optional.empty()
              : use.isEmpty() ? shown : use.get().curve(role, project);
      Controls.show(pane, curve.isPresent());
      curve.ifPresent(
          found -> pane.show(found, role, tapEnds(use, role), CurveWords.about(found, role)));
    }
    showJump(use.filter(found -> roles.contains(CurveRole.JUMP)).map(CurveUse::player), project);
    /* Finding a curve's readers walks the whole project, and a drag changes none of them. */
    if (use.isPresent() || !document.isDragging()) {
      remark.setText(
          shown
              .map(curve -> CurveWords.remark(curve, use, project))
              .orElse("There are no curves. Press + to make one."));
    }
    crouching.setDisable(
        CurveUse.players(project).stream()
            .flatMap(object -> object.component(Player.class).stream())
            .allMatch(each -> each.crouchCurve() != null));
    graphs.showKeys();
  }

  private void showJump(Optional<Player> jumper, Project project) {
    Optional<JumpArc> arc =
        jumper.flatMap(found -> found.arc(curve -> project.find(curve, Curve.class)));
    Controls.show(settings, jumper.isPresent());
    Controls.show(side, arc.isPresent());
    jumper.ifPresent(
        found -> {
          settings.show(found);
          arc.ifPresent(
              now -> {
                arcs.show(
                    now, found.arc(curve -> document.folder().saved().find(curve, Curve.class)));
                figures.show(now, found.speed());
                marks.update();
              });
        });
  }

  /** The player who was shown before, or else the shown level's, or else any. */
  private Optional<CurveUse> useOf(Curve curve) {
    Optional<Id> local = document.shown(Level.class).flatMap(Player::in).map(SceneObject::id);
    boolean samePair =
        panes.stream().anyMatch(CurvePane::isActive)
            && document.selection().equals(List.of(curve.id()));
    Optional<Id> wanted = samePair ? player : local;
    return CurveUse.of(curve, document.project()).stream()
        .min(Comparator.comparing(use -> !wanted.equals(Optional.of(use.object().id()))));
  }

  private static OptionalDouble tapEnds(Optional<CurveUse> use, CurveRole role) {
    return use.stream()
        .map(CurveUse::player)
        .filter(each -> role == CurveRole.JUMP && each.jumpMode() == JumpMode.CUT_SHORT)
        .mapToDouble(Player::shortestJump)
        .findFirst();
  }

  private void addCrouching() {
    Curve crouch =
        CurveRole.CROUCH.plainest(
            new Curve(Id.random(), CurveFixes.freeName("Crouch", document.project()), List.of()));
    document.edit(
        "Add crouching",
        project ->
            CurveFixes.withStandCurve(
                CurveUse.changePlayers(
                    project.with(crouch),
                    each ->
                        each.crouchCurve() == null
                            ? Descriptor.with(each, "crouchCurve", Ref.to(crouch))
                            : each),
                crouch),
        List.of(crouch.id()));
  }
}
