#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "deckle/materials/Vertex.glsllib"

uniform vec4 m_Trains[3];

in vec3 inPosition;

out vec3 position;

void main() {
    vec4 world = toWorld(inPosition);
    for (int i = 0; i < 3; i++) {
        world.y += m_Trains[i].w * sin(dot(m_Trains[i].xy, world.xz) + m_Trains[i].z);
    }
    position = world.xyz;
    gl_Position = toClip(world);
}
