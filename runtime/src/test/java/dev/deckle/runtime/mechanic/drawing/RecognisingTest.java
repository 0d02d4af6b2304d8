package dev.deckle.runtime.mechanic.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.runtime.Drive;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.drawing.IsDrawn;
import dev.deckle.shared.component.paint.Brush;
import dev.deckle.shared.drawing.DrawnShape;
import dev.deckle.shared.drawing.StockShape;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.DrawThrough;
import dev.deckle.shared.playthrough.Step;
import dev.deckle.shared.playthrough.TakeTool;
import dev.deckle.shared.playthrough.Wait;
import dev.deckle.shared.rule.SetVariable;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Words;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RecognisingTest {
  private final Yard yard = new Yard();
  private final SceneObject brush = yard.add("Brush", Vec3.UP, new Brush());
  private final SceneObject slate =
      yard.box("Slate", new Vec3(0, 1.5, -2.1), new Vec3(3, 3, 0.2), new Body());

  private static Step draw(double... xy) {
    return new DrawThrough(
        IntStream.range(0, xy.length / 2)
            .mapToObj(i -> new Vec3(xy[2 * i], xy[2 * i + 1], -2))
            .toList());
  }

  private Variable count(StockShape stock, SceneObject on) {
    Variable count = yard.variable(Words.key(stock) + on.name());
    DrawnShape shape =
        yard.put(Yard.with(new DrawnShape().withLines(stock.lines()), "name", count.name()));
    yard.rule(
        "Count",
        null,
        new IsDrawn(Ref.to(shape), Target.of(on)),
        List.of(),
        Yard.with(
            new SetVariable(),
            "variable",
            Ref.to(count),
            "value",
            yard.typed(count.name() + " + 1")));
    return count;
  }

  @Test
  void aRuleHearsOfItsOwnShapeOnItsOwnObjectAsTheLastStrokeEnds() {
    Variable triangles = count(StockShape.TRIANGLE, slate);
    Variable squares = count(StockShape.SQUARE, slate);
    Variable elsewhere = count(StockShape.TRIANGLE, yard.ground);
    Drive drive =
        new Drive(yard)
            .follow(
                new Wait(0.1),
                new TakeTool(Yard.ref(brush)),
                draw(-1, 1, -0.8, 2),
                draw(0, 1.8, 0.6, 1.75, 0.33, 1.3));
    assertThat(drive.number(triangles)).isZero();
    drive.follow(draw(0, 1.78, 0.3, 1.3));
    assertThat(Stream.of(triangles, squares, elsewhere).map(drive::number))
        .containsExactly(1.0, 0.0, 0.0);
  }
}
