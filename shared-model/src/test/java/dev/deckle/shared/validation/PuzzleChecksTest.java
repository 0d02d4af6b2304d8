package dev.deckle.shared.validation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Yard;
import dev.deckle.shared.component.drawing.IsDrawn;
import dev.deckle.shared.component.glue.GetsGlued;
import dev.deckle.shared.component.glue.Glue;
import dev.deckle.shared.component.paint.Brush;
import dev.deckle.shared.component.water.Water;
import dev.deckle.shared.drawing.DrawnShape;
import dev.deckle.shared.drawing.StockShape;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.rule.Win;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Ref;
import java.util.List;
import org.junit.jupiter.api.Test;

class PuzzleChecksTest {
  private final Yard yard = new Yard();

  private List<String> said() {
    return Validation.of(yard.project, yard).stream().map(Problem::message).toList();
  }

  @Test
  void aBlankShapeAndARuleThatWaitsForAMissingToolAreFlaggedUntilTheyAreMended() {
    DrawnShape shape = yard.put(new DrawnShape());
    yard.rule(new IsDrawn(Ref.to(shape), Target.ANYTHING), new Win());
    yard.rule(new GetsGlued(Target.of(yard.ground), Target.ANYTHING), new Win());
    assertThat(said())
        .satisfiesExactlyInAnyOrder(
            message -> assertThat(message).contains("no lines"),
            message -> assertThat(message).contains("no brush"),
            message -> assertThat(message).contains("waits for glue"));
    yard.put(shape.withLines(StockShape.STAR.lines()));
    yard.box("Brush", Vec3.UP, Vec3.ONE, new Brush());
    yard.box("Glue", Vec3.UP, Vec3.ONE, new Glue());
    assertThat(said()).isEmpty();
  }

  @Test
  void waterMayBeTurnedButNotTilted() {
    SceneObject pond = yard.add("Pond", Vec3.ZERO, new Water());
    yard.put(pond.placed(new Placement(Vec3.ZERO, new Vec3(0, 40, 0), Vec3.ONE)));
    assertThat(said()).isEmpty();
    yard.put(pond.placed(new Placement(Vec3.ZERO, new Vec3(5, 40, 0), Vec3.ONE)));
    assertThat(said()).singleElement().asString().contains("tilted");
  }
}
