package dev.deckle.runtime.present.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.jme3.asset.DesktopAssetManager;
import com.jme3.bounding.BoundingBox;
import dev.deckle.runtime.Drive;
import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.joint.Joint;
import dev.deckle.shared.component.joint.ReleaseJoint;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.SceneObject;
import java.util.function.DoubleFunction;
import org.junit.jupiter.api.Test;

class TethersTest {
  @Test
  void aRopeIsDrawnToItsWeightSagsWhenSlackAndGoesWhenReleased() {
    Yard yard = new Yard();
    SceneObject crate =
        yard.box(
            "Crate",
            new Vec3(5, 2, 0),
            Vec3.ONE,
            Yard.with(new Body(), "motion", Body.Motion.DYNAMIC),
            Yard.with(new Joint(), "worldEnd", new Vec3(3, 0, 0), "length", 3.8));
    yard.after(2, new ReleaseJoint(Target.of(crate)));
    Drive drive = new Drive(yard);
    DrawnSpace root = new DrawnSpace("level");
    Tethers tethers = new Tethers(root, new Materials(new DesktopAssetManager(true)));
    DoubleFunction<BoundingBox> after =
        seconds -> {
          tethers.show(drive.idle(seconds).game.world().tethers(), 1);
          root.updateGeometricState();
          return (BoundingBox) root.getWorldBound();
        };
    BoundingBox slack = after.apply(0);
    assertThat(slack.getXExtent()).isCloseTo(1.5f, within(0.03f));
    assertThat(slack.getMin(null).y).isBetween(0.9f, 1.05f);
    assertThat(after.apply(1.5).getMin(null).y).isLessThan(0.55f);
    var unused = after.apply(1);
    assertThat(root.getChildren()).isEmpty();
  }
}
