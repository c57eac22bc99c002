extends CombatSpace2D

@export var spark_scene: PackedScene


func _ready() -> void:
	landed.connect(_on_landed)


func _on_landed(result: CombatResult) -> void:
	var spark: Node2D = spark_scene.instantiate()
	add_child(spark)
	spark.global_position = result.position
	get_tree().create_timer(0.3).timeout.connect(spark.queue_free)
