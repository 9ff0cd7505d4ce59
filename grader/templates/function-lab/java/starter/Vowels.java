public class Vowels {
    static int countVowels(String text) {
        // TODO: return the number of vowels in the text.
        return 0;
    }
}
