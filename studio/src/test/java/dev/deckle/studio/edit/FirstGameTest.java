package dev.deckle.studio.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.hand.Hinge;
import dev.deckle.shared.component.hand.Holdable;
import dev.deckle.shared.component.hand.ReachesStop;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.menu.MenuStrings;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.timeline.ShowText;
import dev.deckle.shared.timeline.Timeline;
import dev.deckle.shared.validation.Validation;
import dev.deckle.studio.document.Document;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The guesses that spare a newcomer a trap. */
class FirstGameTest {
  @TempDir Path root;

  private final Yard yard = new Yard();

  private static Body.Motion motion(SceneObject object) {
    return object.component(Body.class).orElseThrow().motion();
  }

  @Test
  void aPlankToBeCutFreeIsFixedWhetherItsAnchorsOrItsHoldableCameFirst() throws IOException {
    SceneObject box = yard.box("Plank", Vec3.UP, new Vec3(0.5, 0.1, 3), new Body());
    Document document = new Document(yard.saveTo(root));
    List<Vec3> end = List.of(new Vec3(0, 0, 1.5));

    SceneObject anchored = AnchorEdits.add(box, end);
    SceneObject holdable = FirstValues.fitted(box, box.with(new Holdable()), document);

    assertThat(motion(holdable)).isEqualTo(Body.Motion.DYNAMIC);
    assertThat(motion(AnchorEdits.add(holdable, end))).isEqualTo(Body.Motion.FIXED);
    assertThat(motion(FirstValues.fitted(anchored, anchored.with(new Holdable()), document)))
        .isEqualTo(Body.Motion.FIXED);

    document.edit(
        "Anchor", project -> project.with(holdable.with(new Cuttable().withAnchors(end))));
    assertThat(Validation.of(document.stored(), document.folder().models()))
        .singleElement()
        .asString()
        .contains("anchors keep the player from picking it up");
  }

  @Test
  void aValvesRuleWaitsForItsWheel() throws IOException {
    Document document = new Document(yard.saveTo(root));
    SceneObject blank = NewObjects.at("Valve", Vec3.RIGHT, yard.level(), List.of());
    document.edit(
        "Add",
        project ->
            ReadyMade.VALVE.add(
                project, yard.level(), blank, new ModelEdits(document.folder().models())));
    SceneObject wheel =
        document.arrangement().orElseThrow().objects().stream()
            .filter(object -> object.has(Hinge.class))
            .findFirst()
            .orElseThrow();

    RuleEdits.add(document, document.project().find(blank.id(), SceneObject.class).orElseThrow());

    assertThat(document.selected(Rule.class).get(0).when())
        .isEqualTo(new ReachesStop(Target.of(wheel), ReachesStop.Stop.OPEN));
  }

  @Test
  void aNewTextKeepsClearOfOneThatStays() {
    StringKey key = new StringKey();
    Timeline win = yard.timeline(0, 1, Yard.with(new ShowText(), "stays", true));

    assertThat(((ShowText) NewClips.text(key, win, 5).effect()).height()).isEqualTo(35);
    assertThat(((ShowText) NewClips.text(key, new Timeline(), 5).effect()).height()).isEqualTo(50);
  }

  @Test
  void theStartOfANameSuggestsTheLikeliestLanguageFirst() {
    assertThat(
            Stream.of("Fren", "po", "deu", "JAP")
                .map(start -> LanguageNames.startingWith(start).get(0).tag()))
        .containsExactly("fr", "pl", "de", "ja");
    assertThat(LanguageNames.startingWith("?!")).isEmpty();
    assertThat(LanguageNames.startingWith(""))
        .hasSize(12)
        .allMatch(language -> MenuStrings.areBuiltIn(language.tag()));
  }
}
