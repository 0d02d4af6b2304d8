package dev.deckle.studio.editor.link;

import dev.deckle.shared.component.link.Linker;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.linking.ChainLink;
import dev.deckle.shared.linking.LinkLine;
import dev.deckle.shared.linking.Nudge;
import dev.deckle.shared.linking.Site;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.tool.link.Member;
import dev.deckle.studio.tool.link.TryOut;
import dev.deckle.studio.ui.Icons;
import dev.deckle.studio.ui.Workbench;
import dev.deckle.studio.ui.canvas.Board;
import dev.deckle.studio.ui.canvas.Drag;
import dev.deckle.studio.viewport.Props;
import dev.deckle.studio.viewport.SceneTool;
import dev.deckle.studio.viewport.Sketch;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;

/**
 * Places a level's party in the Scene view by the game's own rules, and shows what holds what. It
 * edits nothing.
 */
public final class TryOutTool implements SceneTool {
  private final Workbench workbench;
  private final Document document;
  private final TryOutPanel panel;

  /** Made when it is first used, and kept while other tools change the level. */
  private @Nullable TryOut trial;

  private Optional<Runnable> redraw = Optional.empty();
  private Optional<Id> chosen = Optional.empty();
  private double degrees;
  private @Nullable Pixel pointer;
  private @Nullable Lens lens;
  private boolean dragging;
  private List<ChainLink> keyLinks = List.of();
  private List<Id> keyCharacters = List.of();
  private Optional<Aim> aim = Optional.empty();

  public TryOutTool(Workbench workbench) {
    this.workbench = workbench;
    document = workbench.document();
    panel =
        new TryOutPanel(
            workbench,
            this::choose,
            load -> change(() -> trial().setLoad(load)),
            () ->
                change(
                    () -> {
                      trial().reset();
                      chooseSpare();
                    }));
    panel.ranged.setOnAction(event -> change(() -> trial().setRanged(panel.ranged.isSelected())));
    document.watch(
        () -> {
          if (redraw.isPresent()) {
            follow();
          }
        });
  }

  @Override
  public String name() {
    return "Try out the party";
  }

  @Override
  public Ikon icon() {
    return Icons.of(Linker.class);
  }

  @Override
  public boolean isLabelled() {
    return false;
  }

  @Override
  public KeyCode shortcut() {
    return KeyCode.L;
  }

  @Override
  public String hint() {
    return "Click to place or take back. The wheel, Z, ← and → turn. Ctrl+wheel zooms.";
  }

  @Override
  public Optional<Node> panel() {
    return Optional.of(panel);
  }

  @Override
  public void use(Optional<Runnable> redraw) {
    this.redraw = redraw;
    pointer = null;
    if (redraw.isPresent()) {
      follow();
      if (chosen.isEmpty()) {
        chooseSpare();
        refresh();
      }
    }
  }

  @Override
  public boolean hidesGuides() {
    return true;
  }

  @Override
  public Family posed(Family family) {
    return trial().posed(family);
  }

  @Override
  public List<Props.Prop> props() {
    if (!(aim.orElse(null) instanceof Aim.AtPlace place)) {
      return List.of();
    }
    SceneObject character = trial().member(place.prospect().character()).orElseThrow().object();
    Affine move =
        Affine.of(place.prospect().perch().pose(trial().survey().lane().z()), Vec3.ONE)
            .times(Affine.of(character.placement().pose(), Vec3.ONE).inverse());
    return Props.Prop.of(withParts(character).toList(), move, document);
  }

  @Override
  public boolean point(MouseEvent event, Lens lens) {
    this.lens = lens;
    pointer = event.getEventType() == MouseEvent.MOUSE_EXITED ? null : Board.at(event);
    aim = aim();
    return true;
  }

  @Override
  public Drag press(MouseEvent event, Lens lens) {
    Aim at = aim.orElse(null);
    if (at instanceof Aim.AtPlayer || event.isShiftDown()) {
      dragging = true;
      Drag carry =
          (to, snap) ->
              trial()
                  .survey()
                  .pointOn(lens.ray(to))
                  .ifPresent(point -> change(() -> trial().stand(point)));
      if (event.isShiftDown()) {
        carry.to(Board.at(event), false);
      }
      return carry.then(
          () -> {
            dragging = false;
            refresh();
          });
    }
    if (at instanceof Aim.AtHolder holder) {
      takeBack(holder.id());
    } else if (at instanceof Aim.AtPlace place && place.prospect().isLegal()) {
      change(
          () -> {
            trial().place(place.prospect());
            chooseSpare();
          });
    }
    return Drag.NONE;
  }

  @Override
  public void paint(Sketch sketch) {
    ChainMarks marks = new ChainMarks(trial(), document, sketch);
    marks.paintChains(keyLinks, keyCharacters);
    if (hasPlayer()) {
      marks.paintPlayer(
          panel.ranged.isSelected(), dragging || aim.orElse(null) instanceof Aim.AtPlayer);
    }
    aim.ifPresent(marks::paint);
  }

  @Override
  public boolean scroll(ScrollEvent event) {
    if (chosen.isEmpty() || event.isShiftDown() || event.isShortcutDown()) {
      return false;
    }
    /* A notch is one multiplier, and a trackpad gives parts of one. */
    turn(event.getDeltaY() / Math.max(1, event.getMultiplierY()) * trial().settings().turnStep());
    return true;
  }

  /** Delete is always taken, so that it never removes what is selected. */
  @Override
  public boolean key(KeyEvent event) {
    if (event.isShortcutDown() || event.isAltDown()) {
      return false;
    }
    switch (event.getCode()) {
      case Z -> turn((event.isShiftDown() ? -1 : 1) * trial().settings().turnStep());
      case LEFT -> turn(1);
      case RIGHT -> turn(-1);
      case ESCAPE -> chosen = Optional.empty();
      case DELETE, BACK_SPACE -> {
        if (aim.orElse(null) instanceof Aim.AtHolder holder) {
          takeBack(holder.id());
        }
      }
      default -> {
        return false;
      }
    }
    change(() -> {});
    return true;
  }

  private TryOut trial() {
    if (trial == null) {
      trial = new TryOut(document);
    }
    return trial;
  }

  private void follow() {
    List<Member> lost = trial().follow();
    if (!lost.isEmpty()) {
      workbench
          .jobs()
          .say(
              "The try-out has taken back "
                  + lost.stream()
                      .map(member -> Words.quoted(member.object().name()))
                      .collect(Collectors.joining(", "))
                  + ", since the level has changed.");
    }
    if (chosen.isPresent() && chosen().isEmpty()) {
      chooseSpare();
    }
    refresh();
  }

  private void change(Runnable change) {
    change.run();
    refresh();
    redraw.ifPresent(Runnable::run);
  }

  private void refresh() {
    keyLinks = trial().site().chains().keyLinks();
    keyCharacters = trial().site().chains().keyCharacters();
    reaim();
  }

  private void reaim() {
    aim = aim();
    panel.show(trial(), chosen(), degrees, keyLinks.size());
  }

  private void turn(double by) {
    degrees = Math.IEEEremainder(degrees + by, 360);
    reaim();
  }

  private void choose(Id character) {
    change(
        () -> {
          trial().takeBack(character);
          chosen = Optional.of(character);
        });
  }

  /** What is taken back is in the hand, to be put somewhere else. */
  private void takeBack(Id id) {
    change(
        () -> {
          List<Id> returned = trial().takeBack(id);
          chosen = returned.contains(id) ? Optional.of(id) : returned.stream().findFirst();
        });
  }

  private void chooseSpare() {
    chosen =
        trial().members().stream()
            .filter(member -> !trial().isPlaced(member.id()))
            .min(Comparator.comparing(member -> !member.settings().startsInParty()))
            .map(Member::id);
  }

  private Optional<Member> chosen() {
    return chosen.flatMap(trial()::member);
  }

  private boolean hasPlayer() {
    return trial().survey().player().isPresent() && !trial().members().isEmpty();
  }

  private Optional<Aim> aim() {
    Pixel pixel = pointer;
    Lens view = lens;
    Vec3 point =
        pixel == null || view == null || dragging
            ? null
            : trial().survey().pointOn(view.ray(pixel)).orElse(null);
    if (view == null || point == null) {
      return Optional.empty();
    }
    double perPixel = view.metresPerPixel(point.withAxis(2, trial().survey().lane().z()));
    if (hasPlayer() && point.distance(trial().reachesFrom()) <= Sketch.MARKER_RADIUS * perPixel) {
      return Optional.of(new Aim.AtPlayer());
    }
    Site site = trial().site();
    for (LinkLine line : site.lines()) {
      Vec3 middle = line.from().towards(line.to(), 0.5);
      if (keyLinks.contains(line.link()) && point.distance(middle) <= ChainMarks.SIGN * perPixel) {
        return Optional.of(new Aim.AtLink(middle, site.chains().heldBy(line.link())));
      }
    }
    return site.characterAt(point, 0)
        .<Aim>map(id -> new Aim.AtHolder(id, point, Lists.plus(site.chains().goesWith(id), id)))
        .or(
            () ->
                site.mountsIn(new Bounds(point, point)).stream()
                    .filter(
                        mount ->
                            mount.point().distance(point) <= Sketch.MARKER_RADIUS * perPixel
                                && !site.chains().goesWith(mount.id()).isEmpty())
                    .findFirst()
                    .map(
                        mount ->
                            new Aim.AtHolder(
                                mount.id(), point, site.chains().goesWith(mount.id()))))
        .or(
            () ->
                chosen()
                    .map(
                        member ->
                            new Aim.AtPlace(
                                Nudge.from(
                                    point, centre -> trial().prospect(member, centre, degrees)))));
  }

  private Stream<SceneObject> withParts(SceneObject object) {
    return Stream.concat(
        Stream.of(document.family().inWorld(object)),
        document.family().childrenOf(object).stream().flatMap(this::withParts));
  }
}
