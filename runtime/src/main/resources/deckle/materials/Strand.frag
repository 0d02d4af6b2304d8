#import "Common/ShaderLib/GLSLCompat.glsllib"

// As it is displayed.
uniform vec3 m_Colour;

void main() {
    gl_FragColor = vec4(m_Colour, 1.0);
}
