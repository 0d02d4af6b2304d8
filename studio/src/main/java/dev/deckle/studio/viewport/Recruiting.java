package dev.deckle.studio.viewport;

import dev.deckle.shared.component.link.Linkable;
import dev.deckle.shared.component.link.MountPoint;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.validation.Fixes;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.CharacterEdits;
import dev.deckle.studio.edit.NewObjects;
import dev.deckle.studio.edit.ObjectEdits;
import dev.deckle.studio.ui.Sheets;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Adds characters and mount points in the player's plane, and offers the player what they need to
 * use them.
 */
public record Recruiting(Placing placing) {
  /** In metres, between one and the next. */
  private static final double ROOM = 1.2;

  public void character() {
    add(
        Words.label(Linkable.class),
        (level, blank) -> project -> edits().addPlain(project, level, blank));
  }

  public void mountPoint() {
    add(
        Words.label(MountPoint.class),
        (level, blank) -> project -> project.with(level.with(blank.with(new MountPoint()))));
  }

  /** Of the texture that is selected, or else of one that is asked for. */
  public void picture() {
    document().selected(Texture.class).stream()
        .findFirst()
        .ifPresentOrElse(this::picture, () -> PictureSheet.ask(placing.workbench(), this::picture));
  }

  public void picture(Texture texture) {
    CharacterEdits edits = edits();
    placing
        .workbench()
        .jobs()
        .start(
            "Tracing the picture",
            "No character was made",
            () -> edits.trace(texture),
            outline ->
                add(
                    texture.name(),
                    (level, blank) ->
                        project -> edits.addPicture(project, level, blank, texture, outline)));
  }

  private void add(String name, BiFunction<Arrangement, SceneObject, UnaryOperator<Project>> edit) {
    document()
        .arrangement()
        .ifPresent(
            level -> {
              Optional<SceneObject> player =
                  level instanceof Level played ? Player.in(played) : Optional.empty();
              Vec3 spot = placing.spot(Bounds.centred(Vec3.ONE));
              SceneObject blank =
                  NewObjects.at(
                      name,
                      player.map(found -> inPlaneOf(found, spot)).orElse(spot),
                      level,
                      List.of());
              document()
                  .edit(
                      "Add " + Words.quoted(blank.name()),
                      project ->
                          Placing.underRoot(
                              edit.apply(level, blank).apply(project), level, List.of(blank)),
                      List.of(blank.id()));
              player.filter(found -> !Fixes.canBuild(found)).ifPresent(this::offerParty);
            });
  }

  /** It steps aside from the player, and from what was added before. */
  private Vec3 inPlaneOf(SceneObject player, Vec3 spot) {
    Family family = document().family();
    List<Vec3> taken =
        family.flattened().objects().stream()
            .filter(
                object ->
                    object.has(Player.class)
                        || object.has(Linkable.class)
                        || object.has(MountPoint.class))
            .map(object -> object.placement().position())
            .toList();
    return Stream.iterate(
            spot.withAxis(2, family.inWorld(player).placement().position().z()),
            at -> at.plus(Vec3.RIGHT.times(ROOM / 2)))
        .filter(at -> taken.stream().allMatch(other -> other.distance(at) >= ROOM))
        .findFirst()
        .orElseThrow();
  }

  private void offerParty(SceneObject player) {
    placing
        .workbench()
        .sheets()
        .show(
            "Let the player place characters?",
            Sheets.text(
                "For that, "
                    + Words.quoted(player.name())
                    + " needs a Party component and the side-on view."),
            new Sheets.Answer(
                "Set the player up",
                () ->
                    document()
                        .edit(
                            "Give the player a party",
                            project ->
                                ObjectEdits.change(project, List.of(player), Fixes::ableToBuild))),
            new Sheets.Answer("Not now", () -> {}));
  }

  private CharacterEdits edits() {
    return new CharacterEdits(document().folder().models());
  }

  private Document document() {
    return placing.workbench().document();
  }
}
