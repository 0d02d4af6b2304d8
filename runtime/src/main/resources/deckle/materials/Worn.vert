#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "deckle/materials/Vertex.glsllib"

in vec3 inPosition;

out vec3 place;

void main() {
    place = inPosition;
    gl_Position = toClip(toWorld(inPosition));
}
