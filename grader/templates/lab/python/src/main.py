first: int = int(input("First number: "))
second: int = int(input("Second number: "))
print(f"The sum is {first + second}.")
