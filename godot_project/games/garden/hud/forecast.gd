extends HBoxContainer
## One day's weather, and what to do about it. Each forecast is from PlantSeason.get_forecast.

## Where %s is the name of the weather.
@export var caption := "Today: %s"


static func title(forecast: Dictionary) -> String:
	var outlook: PlantOutlook = forecast.outlook
	if outlook == null:
		return ""
	var words := outlook.tr(outlook.display_name)
	return outlook.tr("%s, severe") % words if forecast.severe else words


static func icon(forecast: Dictionary) -> Texture2D:
	return forecast.outlook.icon if forecast.outlook else null


func present(forecast: Dictionary) -> void:
	visible = forecast.outlook != null
	if visible:
		(%Icon as TextureRect).texture = icon(forecast)
		(%Title as Label).text = tr(caption) % title(forecast)
		(%Detail as Label).text = tr(forecast.outlook.description)
