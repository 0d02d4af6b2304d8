#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "deckle/materials/Vertex.glsllib"

in vec3 inPosition;
in vec3 inNormal;

out vec3 position;
out vec3 normal;
out float height;

void main() {
    vec4 world = toWorld(inPosition);
    position = world.xyz;
    normal = inNormal;
    height = inPosition.y;
    gl_Position = toClip(world);
}
