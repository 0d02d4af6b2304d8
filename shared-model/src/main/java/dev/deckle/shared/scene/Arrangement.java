package dev.deckle.shared.scene;

import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import java.util.List;
import java.util.Optional;

/** Objects and their rules, as the Scene view and the outline show them: a level, or a prefab. */
public interface Arrangement extends Asset {
  List<SceneObject> objects();

  List<Rule> rules();

  default Optional<SceneObject> object(Id wanted) {
    return objects().stream().filter(object -> object.id().equals(wanted)).findFirst();
  }

  Arrangement withObjects(List<SceneObject> changed);

  Arrangement withRules(List<Rule> changed);

  default Arrangement with(SceneObject added) {
    return withObjects(Lists.plus(objects(), added));
  }

  default Arrangement with(Rule added) {
    return withRules(Lists.plus(rules(), added));
  }
}
