package dev.deckle.studio.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Yard;
import dev.deckle.shared.component.joint.Joint;
import dev.deckle.shared.component.link.Linkable;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.SceneObject;
import org.junit.jupiter.api.Test;

class CandidatesTest {
  @Test
  void onlyWhatIsUnderACharacterCanBeItsAbility() {
    Yard yard = new Yard();
    SceneObject cat = yard.add("Cat", Vec3.ZERO, new Linkable());
    SceneObject collar = yard.put(yard.add("Collar", Vec3.ZERO).under(Yard.ref(cat)));
    yard.put(yard.add("Bell", Vec3.ZERO).under(Yard.ref(collar)));
    assertThat(yard.level().objects())
        .filteredOn(object -> Candidates.canName(new Linkable(), object, cat.id(), yard.project))
        .extracting(SceneObject::name)
        .containsExactly("Collar", "Bell");
    assertThat(Candidates.canName(new Joint(), yard.ground, cat.id(), yard.project)).isTrue();
  }
}
